using System.Runtime.InteropServices;

namespace Gridbreach.Interop;

internal enum Key : uint
{
    Moves, Corners, Diagonal, Walls, MaxHardness, Size, Avoid, Extra, Budget, Price, Within, Sight,
    FewestTurns, Partial, BestEffort, MaxLength, MaxWork, MaxMemory, Threads, Footprint, Keep, Quick,
    TimeLimit, Regions,
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct Option
{
    public Key Key;
    public double Value;
    public Position* Points;
    public double* Values;
    public nuint Count;
}

/// <summary>The options of one call, in memory on the caller's stack.</summary>
internal unsafe ref struct OptionList(Option* first)
{
    /// <summary>The room that the caller gives. No call sets more.</summary>
    public const int Most = 12;

    public readonly Option* First = first;
    public nuint Count;

    public OptionList With(Key key, double? value)
    {
        if (value is double given) First[Count++] = new() { Key = key, Value = given };
        return this;
    }

    public OptionList With(Key key, bool isSet) => With(key, isSet ? 1 : null);

    /// <summary>The caller keeps the lists pinned until the call is over.</summary>
    public OptionList With(Key key, Position* points, double* values, int count)
    {
        if (count > 0) First[Count++] = new() { Key = key, Points = points, Values = values, Count = (nuint)count };
        return this;
    }

    public OptionList With(int? budget, double? price, in SearchOptions more)
    {
        With(Key.Budget, budget);
        With(Key.Price, price);
        With(Key.Within, more.Within);
        With(Key.Sight, more.Sight);
        With(Key.FewestTurns, more.FewestTurns);
        With(Key.Partial, more.Partial);
        With(Key.BestEffort, more.BestEffort);
        With(Key.MaxLength, more.MaxLength);
        With(Key.MaxWork, more.MaxWork);
        With(Key.MaxMemory, more.MaxMemory);
        return With(Key.Threads, more.Threads);
    }
}
