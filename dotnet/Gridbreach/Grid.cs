using Gridbreach.Interop;
using static Gridbreach.Interop.Native;

namespace Gridbreach;

/// <summary>
/// A map. A cell is <see cref="Open"/>, <see cref="Solid"/>, or a wall that takes from 1 to 254 breaks.
/// Threads may share it, and a search sees it as it was when the search began.
/// </summary>
public sealed unsafe class Grid : IDisposable
{
    /// <summary>A cell that is free to enter.</summary>
    public const byte Open = 0;
    /// <summary>A cell that nothing enters.</summary>
    public const byte Solid = 255;

    private readonly GridHandle handle;

    /// <summary>A map whose cells are all open.</summary>
    public Grid(int width, int height)
    {
        (Width, Height) = (width, height);
        gb_grid_new(width, height, null, null, out handle).Check();
    }

    /// <summary>Copies the cells and their costs, in which (x, y) is at <c>y * width + x</c>.</summary>
    /// <remarks>Without terrain each cell costs 1 to enter.</remarks>
    public Grid(int width, int height, ReadOnlySpan<byte> cells, ReadOnlySpan<double> terrain = default)
    {
        (Width, Height) = (width, height);
        CheckCount(cells.Length, nameof(cells));
        if (!terrain.IsEmpty) CheckCount(terrain.Length, nameof(terrain));
        fixed (byte* first = cells)
        fixed (double* costs = terrain)
            gb_grid_new(width, height, first, costs, out handle).Check();
    }

    private Grid(Grid other)
    {
        (Width, Height) = (other.Width, other.Height);
        gb_grid_copy(other.handle, out handle).Check();
    }

    /// <summary>The number of columns.</summary>
    public int Width { get; }
    /// <summary>The number of rows.</summary>
    public int Height { get; }

    /// <summary>One cell. An edit is cheap, and every mover follows it.</summary>
    public byte this[Position at]
    {
        get => Read(at).Cell;
        set => gb_grid_set(handle, &at, 1, value).Check();
    }

    /// <summary>The same by its column and row.</summary>
    public byte this[int x, int y]
    {
        get => this[new(x, y)];
        set => this[new(x, y)] = value;
    }

    /// <summary>Gives many cells one value. If one is off the map, nothing changes.</summary>
    public void Set(ReadOnlySpan<Position> places, byte cell)
    {
        fixed (Position* first = places) gb_grid_set(handle, first, (nuint)places.Length, cell).Check();
    }

    /// <summary>The cost of entering a cell.</summary>
    public double GetTerrain(Position at) => Read(at).Terrain;

    /// <summary>Sets that cost, to a number from 1e-12 to 1e12.</summary>
    public void SetTerrain(Position at, double cost) => gb_grid_set_terrain(handle, at, cost).Check();

    /// <summary>Adds a move of a positive length, such as stairs, and with <paramref name="both"/> the way back.</summary>
    public void Link(Position from, Position to, double length = 1, bool both = false) =>
        gb_grid_link(handle, from, to, length, both).Check();

    /// <summary>Takes a link away, if there is one.</summary>
    public void Unlink(Position from, Position to, bool both = false) => gb_grid_unlink(handle, from, to, both).Check();

    /// <summary>Forbids the straight move to a neighbour: a ledge, or with <paramref name="both"/> a thin wall.</summary>
    public void Forbid(Position from, Position to, bool both = false) => gb_grid_forbid(handle, from, to, both).Check();

    /// <summary>Undoes <see cref="Forbid"/>.</summary>
    public void Allow(Position from, Position to, bool both = false) => gb_grid_allow(handle, from, to, both).Check();

    /// <summary>A grid that can be edited on its own.</summary>
    public Grid Copy() => new(this);

    /// <summary>One kind of unit, which answers the questions about routes.</summary>
    public Mover Mover(MoverOptions? options = null) => new(handle, options ?? new());

    /// <summary>The walls of least total hardness that let every member leave the map, by 4 moves.</summary>
    public Plan Escape(ReadOnlySpan<Position> members, GroupOptions options = default) => Solve(members, options, escapes: true);

    /// <summary>The same to join the members.</summary>
    public Plan Connect(ReadOnlySpan<Position> members, GroupOptions options = default) => Solve(members, options);

    /// <summary>The same to join all open areas that solid cells do not part from the largest.</summary>
    public Plan ConnectRegions(GroupOptions options = default) => Solve(default, options, regions: true);

    /// <summary>Its movers and flows go on working.</summary>
    public void Dispose() => handle.Dispose();

    private Plan Solve(ReadOnlySpan<Position> members, GroupOptions options, bool escapes = false, bool regions = false)
    {
        Option* room = stackalloc Option[OptionList.Most];
        var list = new OptionList(room).With(Key.Quick, options.Quick).With(Key.Regions, regions)
            .With(Key.TimeLimit, options.TimeLimit?.TotalSeconds).With(Key.MaxMemory, options.MaxMemory);
        fixed (Position* first = members)
        {
            IntPtr answer;
            if (escapes) gb_escape(handle, first, (nuint)members.Length, list.First, list.Count, out answer).Check();
            else gb_connect(handle, first, (nuint)members.Length, list.First, list.Count, out answer).Check();
            return new(answer);
        }
    }

    private (byte Cell, double Terrain) Read(Position at)
    {
        gb_grid_get(handle, at, out byte cell, out double terrain).Check();
        return (cell, terrain);
    }

    private void CheckCount(int count, string name)
    {
        if (count != (long)Width * Height)
            throw new ArgumentException($"a grid of {Width} x {Height} cannot have {count} values", name);
    }
}
