// Runs every public method of Cases. With "answer", it plays C#'s part in js/test/agreement.test.ts.

using System.Reflection;
using Gridbreach.Tests;

if (args is ["answer"])
{
    Console.WriteLine(Agreement.AnswerAll(Console.In.ReadToEnd()));
    return 0;
}

// Under Wine 8, any .NET 8 program hangs on its second exception.
if (args is ["throw-once"]) Cases.ExceptionsLeft = 1;

var (passed, failed) = (0, 0);
foreach (MethodInfo test in typeof(Cases).GetMethods(BindingFlags.Public | BindingFlags.Static))
{
    try
    {
        test.Invoke(null, null);
        passed++;
    }
    catch (TargetInvocationException failure)
    {
        Console.WriteLine($"{test.Name}: {failure.InnerException}");
        failed++;
    }
}
if (Cases.ExceptionsLeft < 0) Console.WriteLine($"Skipped {-Cases.ExceptionsLeft} checks of exceptions");
Console.WriteLine($"{passed} passed, {failed} failed");
return passed > 0 && failed == 0 ? 0 : 1;
