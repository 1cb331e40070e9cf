using Gridbreach.Interop;
using static Gridbreach.Interop.Native;

namespace Gridbreach;

/// <summary>The best route from some starts to every cell: a movement range. Later edits do not change it.</summary>
public sealed unsafe class Field : IDisposable
{
    private readonly FieldHandle handle;

    internal Field(FieldHandle handle) => this.handle = handle;

    /// <summary>The length to one cell, which is infinite out of reach.</summary>
    public double Length(Position at)
    {
        gb_field_length(handle, at, out double length).Check();
        return length;
    }

    /// <summary>The same for every cell.</summary>
    public void WriteLengths(Span<double> lengths)
    {
        fixed (double* first = lengths) gb_field_lengths(handle, first, (nuint)lengths.Length).Check();
    }

    /// <summary>For every cell, the index of the start that its route begins at, or -1.</summary>
    public void WriteNearest(Span<int> nearest)
    {
        fixed (int* first = nearest) gb_field_nearest(handle, first, (nuint)nearest.Length).Check();
    }

    /// <summary>The cells in reach. This takes time by their number, not by the map's size.</summary>
    public Position[] Reached()
    {
        gb_field_reached(handle, out IntPtr found).Check();
        using var answer = new Answer(found);
        return answer.ToArray(CellList.Cells);
    }

    /// <summary>The route to one cell.</summary>
    public Route Route(Position goal)
    {
        gb_field_route(handle, goal, out IntPtr answer).Check();
        return new(answer);
    }

    /// <summary>Frees its memory, which the garbage collector does not see.</summary>
    public void Dispose() => handle.Dispose();
}
