using System.Runtime.InteropServices;

namespace Gridbreach;

/// <summary>A cell of a grid, counted from 0.</summary>
/// <param name="X">Its column.</param>
/// <param name="Y">Its row.</param>
[StructLayout(LayoutKind.Sequential)]
public record struct Position(int X, int Y)
{
    /// <summary>The position as <c>(x, y)</c>.</summary>
    public override readonly string ToString() => $"({X}, {Y})";
}
