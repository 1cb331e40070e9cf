using System.Runtime.InteropServices;

namespace Gridbreach.Interop;

internal enum CellList : uint { Cells, Broken, Waypoints, CutOff, Ways = 256 }

[StructLayout(LayoutKind.Sequential)]
internal struct Summary
{
    public Status Status;
    public double Length;
    public long Breaks;
    public long LowerBound;
    public long Turns;
}

/// <summary>Owns a native answer while one method reads it. Unlike a safe handle, it makes no garbage.</summary>
internal readonly unsafe ref struct Answer(IntPtr handle)
{
    public Summary Summary
    {
        get
        {
            Native.gb_answer_summary(handle, out Summary summary).Check();
            return summary;
        }
    }

    /// <summary>Copies as much of a list as fits, and returns its whole length.</summary>
    public int Copy(CellList list, Span<Position> buffer)
    {
        fixed (Position* points = buffer)
        {
            Native.gb_answer_list(handle, list, points, (nuint)buffer.Length, out nuint count).Check();
            return checked((int)count);
        }
    }

    public Position[] ToArray(CellList list)
    {
        var cells = new Position[Copy(list, default)];
        Copy(list, cells);
        return cells;
    }

    public void Dispose() => Native.gb_answer_free(handle);
}
