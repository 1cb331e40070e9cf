using Gridbreach.Interop;

namespace Gridbreach;

/// <summary>What became of a question.</summary>
public enum Status
{
    /// <summary>It has its best answer.</summary>
    Found,
    /// <summary>The route ends short of a goal, as its options allow.</summary>
    Partial,
    /// <summary>There is no route, plan or seal.</summary>
    NotFound,
    /// <summary>A cap on work or memory ended the search.</summary>
    LimitReached,
}

/// <summary>The numbers of a route whose path went into the caller's buffer.</summary>
/// <param name="Status">Whether there is a route.</param>
/// <param name="Count">The cells of the whole path. If that is more than the buffer holds, it has the first ones.</param>
/// <param name="Length">The sum of its moves' lengths, without any price.</param>
/// <param name="Breaks">The total hardness of the walls that it enters.</param>
public record struct RouteSummary(Status Status, int Count, double Length, long Breaks);

/// <summary>A route, or that there is none; then its lists are empty.</summary>
public sealed class Route
{
    internal Route(IntPtr handle)
    {
        using var answer = new Answer(handle);
        Summary summary = answer.Summary;
        (Status, Length, Breaks, Turns) = (summary.Status, summary.Length, summary.Breaks, (int)summary.Turns);
        Path = answer.ToArray(CellList.Cells);
        Broken = answer.ToArray(CellList.Broken);
        Waypoints = answer.ToArray(CellList.Waypoints);
    }

    /// <summary>Whether there is one.</summary>
    public Status Status { get; }
    /// <summary>The sum of its moves' lengths, without any price.</summary>
    public double Length { get; }
    /// <summary>The total hardness of the walls that it enters.</summary>
    public long Breaks { get; }
    /// <summary>The number of moves.</summary>
    public int Steps => Math.Max(0, Path.Length - 1);
    /// <summary>How often it changes direction.</summary>
    public int Turns { get; }
    /// <summary>Every cell from the start to the goal.</summary>
    public Position[] Path { get; }
    /// <summary>The walls that it enters, in order.</summary>
    public Position[] Broken { get; }
    /// <summary>Its ends, and the cells at which it turns.</summary>
    public Position[] Waypoints { get; }
}

/// <summary>The walls to open for a group.</summary>
public sealed class Plan
{
    internal Plan(IntPtr handle)
    {
        using var answer = new Answer(handle);
        Summary summary = answer.Summary;
        (Status, Breaks, LowerBound) = (summary.Status, summary.Breaks, summary.LowerBound);
        Broken = answer.ToArray(CellList.Broken);
        CutOff = answer.ToArray(CellList.CutOff);
    }

    /// <summary>Whether there is one.</summary>
    public Status Status { get; }
    /// <summary>The total hardness of its walls.</summary>
    public long Breaks { get; }
    /// <summary>No plan has fewer breaks.</summary>
    public long LowerBound { get; }
    /// <summary>Whether it is proven best.</summary>
    public bool Optimal => Status == Status.Found && Breaks == LowerBound;
    /// <summary>Its walls.</summary>
    public Position[] Broken { get; }
    /// <summary>The members that solid cells cut off, or for <see cref="Grid.ConnectRegions"/> a cell of each area left out.</summary>
    public Position[] CutOff { get; }
}

/// <summary>The places at which a new wall would cut a start off.</summary>
public sealed class Chokepoints
{
    internal Chokepoints(IntPtr handle)
    {
        using var answer = new Answer(handle);
        (Status, Cells) = (answer.Summary.Status, answer.ToArray(CellList.Cells));
    }

    /// <summary><see cref="Status.NotFound"/> if a start is cut off already.</summary>
    public Status Status { get; }
    /// <summary>Those places. For a block, each has its least x and y.</summary>
    public Position[] Cells { get; }
}

/// <summary>The fewest open cells whose walling shuts the inside off.</summary>
public sealed class Seal
{
    internal Seal(IntPtr handle)
    {
        using var answer = new Answer(handle);
        (Status, Position[] cells) = (answer.Summary.Status, answer.ToArray(CellList.Cells));
        (Cells, Way) = Status == Status.Found ? (cells, Array.Empty<Position>()) : ([], cells);
        Ways = new Position[Cells.Length][];
        for (uint nth = 0; nth < Ways.Length; nth++) Ways[nth] = answer.ToArray(CellList.Ways + nth);
    }

    /// <summary>Whether there is one.</summary>
    public Status Status { get; }
    /// <summary>The cells to wall.</summary>
    public Position[] Cells { get; }
    /// <summary>A route through each. No two share a cell that may be walled, so fewer walls cannot do.</summary>
    public Position[][] Ways { get; }
    /// <summary>If there is no seal, a route that cannot be cut.</summary>
    public Position[] Way { get; }
}
