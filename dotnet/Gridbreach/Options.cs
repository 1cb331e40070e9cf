namespace Gridbreach;

/// <summary>How many of a diagonal's two side cells must be open.</summary>
public enum Corners
{
    /// <summary>Both.</summary>
    Never,
    /// <summary>One.</summary>
    Cut,
    /// <summary>None.</summary>
    Squeeze,
}

/// <summary>One kind of unit. A mover copies these when it is made.</summary>
public sealed class MoverOptions
{
    /// <summary>4, or 8 with diagonals.</summary>
    public int Moves { get; set; } = 4;
    /// <summary>Which diagonals it may take.</summary>
    public Corners Corners { get; set; }
    /// <summary>A diagonal's length, from 1 to 2, in place of √2.</summary>
    public double? Diagonal { get; set; }
    /// <summary>The cell that it reads each of some hardnesses as. <c>{ [1] = 0 }</c> opens doors.</summary>
    public Dictionary<byte, byte> Walls { get; } = [];
    /// <summary>Every harder wall is solid, unless <see cref="Walls"/> reads it otherwise.</summary>
    public int? MaxHardness { get; set; }
    /// <summary>It covers so many cells on each side, and its position has their least x and y.</summary>
    public int? Size { get; set; }
    /// <summary>The cells that it never enters.</summary>
    public List<Position> Avoid { get; } = [];
    /// <summary>Length added for entering some cells.</summary>
    public Dictionary<Position, double> Extra { get; } = [];
    /// <summary>The default of <see cref="SearchOptions.MaxWork"/> for its questions.</summary>
    public long? MaxWork { get; set; }
    /// <summary>The default of <see cref="SearchOptions.MaxMemory"/>.</summary>
    public long? MaxMemory { get; set; }
}

/// <summary>The rarer options of a question. One that the question does not take is an error.</summary>
public struct SearchOptions
{
    /// <summary>For a route or a flow: any cell so near a goal will do. 1 is beside it.</summary>
    public double? Within { get; set; }
    /// <summary>Only those of them with a clear line to the goal.</summary>
    public bool Sight { get; set; }
    /// <summary>The straightest of the best routes.</summary>
    public bool FewestTurns { get; set; }
    /// <summary>If no goal is in reach, the route to the cell nearest one.</summary>
    public bool Partial { get; set; }
    /// <summary>At <see cref="MaxWork"/>, the route to the cell nearest a goal so far.</summary>
    public bool BestEffort { get; set; }
    /// <summary>A field or a flow leaves out the cells that cost more.</summary>
    public double? MaxLength { get; set; }
    /// <summary>A cap on the units of work, which ends a search at the same point on every machine.</summary>
    public long? MaxWork { get; set; }
    /// <summary>A cap on the bytes of memory; by default 4 GiB.</summary>
    public long? MaxMemory { get; set; }
    /// <summary>The threads of a matrix; by default one for each core.</summary>
    public int? Threads { get; set; }
}

/// <summary>How hard a group tries. By default it seeks a proof for a few seconds' work.</summary>
public struct GroupOptions
{
    /// <summary>It takes its first good plan.</summary>
    public bool Quick { get; set; }
    /// <summary>It seeks a proof for so long.</summary>
    public TimeSpan? TimeLimit { get; set; }
    /// <summary>A cap on the bytes of memory; by default 4 GiB.</summary>
    public long? MaxMemory { get; set; }
}
