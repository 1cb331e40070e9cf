using System.Runtime.InteropServices;

namespace Gridbreach.Interop;

internal enum Error { Ok, Null, BadValue, OffMap, Overflow, LimitReached, OutOfMemory }

internal static class Errors
{
    /// <summary>Throws the exception for an error, with this thread's last message.</summary>
    public static void Check(this Error error)
    {
        if (error == Error.Ok) return;
        string? message = Marshal.PtrToStringUTF8(Native.gb_last_error());
        throw error switch
        {
            Error.Null or Error.BadValue => new ArgumentException(message),
            Error.OffMap => new ArgumentOutOfRangeException(null, message),
            Error.Overflow => new OverflowException(message),
            Error.LimitReached => new LimitReachedException(message),
            Error.OutOfMemory => new InsufficientMemoryException(message),
            _ => new InvalidOperationException(message),
        };
    }
}
