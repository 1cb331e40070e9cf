using Gridbreach.Interop;
using static Gridbreach.Interop.Native;

namespace Gridbreach;

/// <summary>One kind of unit on one grid. It follows the grid's edits, and threads may share it.</summary>
/// <remarks>
/// By default a route has the fewest breaks. With a budget it is the shortest with at most so many,
/// and with a price each break counts as that much length; the two combine.
/// </remarks>
public sealed unsafe class Mover : IDisposable
{
    private readonly MoverHandle handle;

    internal Mover(GridHandle grid, MoverOptions options)
    {
        Option* room = stackalloc Option[OptionList.Most];
        fixed (double* walls = options.Walls.SelectMany(it => new double[] { it.Key, it.Value }).ToArray())
        fixed (Position* avoided = options.Avoid.ToArray(), dear = options.Extra.Keys.ToArray())
        fixed (double* extras = options.Extra.Values.ToArray())
        {
            var list = new OptionList(room).With(Key.Moves, options.Moves).With(Key.Corners, (int)options.Corners)
                .With(Key.Diagonal, options.Diagonal).With(Key.MaxHardness, options.MaxHardness)
                .With(Key.Size, options.Size).With(Key.Walls, null, walls, options.Walls.Count)
                .With(Key.Avoid, avoided, null, options.Avoid.Count).With(Key.Extra, dear, extras, options.Extra.Count)
                .With(Key.MaxWork, options.MaxWork).With(Key.MaxMemory, options.MaxMemory);
            gb_mover_new(grid, list.First, list.Count, out handle).Check();
        }
    }

    /// <summary>Builds an index that makes long routes several times faster: those at this price, or else with a budget of 0.</summary>
    /// <remarks>Lengths and breaks stay exact, through edits too. It takes about 240 bytes a cell.</remarks>
    /// <returns>This mover.</returns>
    public Mover Prepare(double? price = null, long? maxMemory = null)
    {
        Option* room = stackalloc Option[OptionList.Most];
        var list = new OptionList(room).With(Key.Price, price).With(Key.MaxMemory, maxMemory);
        gb_mover_prepare(handle, list.First, list.Count).Check();
        return this;
    }

    /// <summary>The best route. That there is none is its <see cref="Route.Status"/>.</summary>
    public Route Route(Position start, Position goal, int? budget = null, double? price = null, SearchOptions options = default) =>
        RouteBetween(new(&start, 1), new(&goal, 1), budget, price, options);

    /// <summary>The best route from any start to any goal.</summary>
    public Route RouteBetween(ReadOnlySpan<Position> starts, ReadOnlySpan<Position> goals, int? budget = null, double? price = null, SearchOptions options = default) =>
        new(Find(starts, goals, budget, price, options));

    /// <summary>As <see cref="Route"/>, with as much of the path as fits in a buffer. It allocates nothing managed.</summary>
    public RouteSummary RouteInto(Span<Position> path, Position start, Position goal, int? budget = null, double? price = null, SearchOptions options = default)
    {
        using var answer = new Answer(Find(new(&start, 1), new(&goal, 1), budget, price, options));
        Summary summary = answer.Summary;
        return new(summary.Status, answer.Copy(CellList.Cells, path), summary.Length, summary.Breaks);
    }

    /// <summary>The few cells of one of this mover's paths that clear lines join.</summary>
    public Position[] Smooth(ReadOnlySpan<Position> path)
    {
        fixed (Position* first = path)
        {
            gb_smooth(handle, first, (nuint)path.Length, out IntPtr found).Check();
            using var answer = new Answer(found);
            return answer.ToArray(CellList.Cells);
        }
    }

    /// <summary>The best route to every cell. The budget is 0 unless given; with a price alone there is none.</summary>
    public Field Field(Position start, int? budget = null, double? price = null, SearchOptions options = default) =>
        FieldAround(new(&start, 1), budget, price, options);

    /// <summary>The same from the nearest of several starts.</summary>
    public Field FieldAround(ReadOnlySpan<Position> starts, int? budget = null, double? price = null, SearchOptions options = default)
    {
        Option* room = stackalloc Option[OptionList.Most];
        var list = new OptionList(room).With(budget, price, options);
        fixed (Position* first = starts)
        {
            gb_field_new(handle, first, (nuint)starts.Length, list.First, list.Count, out FieldHandle field).Check();
            return new(field);
        }
    }

    /// <summary>The best move from every cell to a goal, for every budget up to this one.</summary>
    /// <remarks>The budget is 0 unless given. With a price alone the flow has none, and serves no other.</remarks>
    public Flow Flow(Position goal, int? budget = null, double? price = null, SearchOptions options = default) =>
        FlowTowards(new(&goal, 1), default, budget, price, options);

    /// <summary>The same to the nearest of several goals. Each may have a value that is added to the cost of ending there.</summary>
    public Flow FlowTowards(ReadOnlySpan<Position> goals, ReadOnlySpan<double> values = default, int? budget = null, double? price = null, SearchOptions options = default)
    {
        if (!values.IsEmpty && values.Length != goals.Length)
            throw new ArgumentException($"{goals.Length} goals cannot have {values.Length} values", nameof(values));
        Option* room = stackalloc Option[OptionList.Most];
        var list = new OptionList(room).With(budget, price, options);
        fixed (Position* first = goals)
        fixed (double* worth = values)
        {
            gb_flow_new(handle, first, worth, (nuint)goals.Length, list.First, list.Count, out FlowHandle flow).Check();
            return new(flow);
        }
    }

    /// <summary>The length of the best route by <c>[source, target]</c>, or infinity for none. It uses all cores.</summary>
    public double[,] Matrix(ReadOnlySpan<Position> sources, ReadOnlySpan<Position> targets, int? budget = null, double? price = null, SearchOptions options = default)
    {
        Option* room = stackalloc Option[OptionList.Most];
        var list = new OptionList(room).With(budget, price, options);
        var lengths = new double[sources.Length, targets.Length];
        fixed (Position* from = sources, to = targets)
        fixed (double* table = lengths)
            gb_matrix(handle, from, (nuint)sources.Length, to, (nuint)targets.Length, list.First, list.Count, table, (nuint)lengths.LongLength).Check();
        return lengths;
    }

    /// <summary>The same between every two of some sites.</summary>
    public double[,] Matrix(ReadOnlySpan<Position> sources, int? budget = null, double? price = null, SearchOptions options = default) =>
        Matrix(sources, sources, budget, price, options);

    /// <summary>The places at which a new block of walls, with a footprint so wide and high, would cut some start off from every goal.</summary>
    public Chokepoints Chokepoints(ReadOnlySpan<Position> starts, ReadOnlySpan<Position> goals, int width = 1, int height = 1, SearchOptions options = default)
    {
        Option* room = stackalloc Option[OptionList.Most];
        Position footprint = new(width, height);
        var list = new OptionList(room).With(null, null, options).With(Key.Footprint, &footprint, null, 1);
        fixed (Position* from = starts, to = goals)
        {
            gb_chokepoints(handle, from, (nuint)starts.Length, to, (nuint)goals.Length, list.First, list.Count, out IntPtr answer).Check();
            return new(answer);
        }
    }

    /// <summary>The fewest open cells whose walling shuts the inside off from the outside, by default the border.</summary>
    /// <remarks>None is inside, outside or in <paramref name="keep"/>.</remarks>
    public Seal Seal(ReadOnlySpan<Position> inside, Position[]? outside = null, ReadOnlySpan<Position> keep = default, SearchOptions options = default)
    {
        Option* room = stackalloc Option[OptionList.Most];
        // An empty array pins as null, which would mean the border.
        Position unread = default;
        fixed (Position* within = inside, without = outside, kept = keep)
        {
            var list = new OptionList(room).With(null, null, options).With(Key.Keep, kept, null, keep.Length);
            gb_seal(handle, within, (nuint)inside.Length, outside is [] ? &unread : without, (nuint)(outside?.Length ?? 0), list.First, list.Count, out IntPtr answer).Check();
            return new(answer);
        }
    }

    /// <summary>Labels each cell with its area, from 1, or with 0 where the mover cannot stand.</summary>
    /// <remarks>Different labels prove that there is no route without a break.</remarks>
    public void WriteRegions(Span<int> labels)
    {
        fixed (int* first = labels) gb_mover_regions(handle, first, (nuint)labels.Length).Check();
    }

    /// <summary>Its answers go on working.</summary>
    public void Dispose() => handle.Dispose();

    private IntPtr Find(ReadOnlySpan<Position> starts, ReadOnlySpan<Position> goals, int? budget, double? price, in SearchOptions options)
    {
        Option* room = stackalloc Option[OptionList.Most];
        var list = new OptionList(room).With(budget, price, options);
        fixed (Position* from = starts, to = goals)
        {
            gb_route(handle, from, (nuint)starts.Length, to, (nuint)goals.Length, list.First, list.Count, out IntPtr answer).Check();
            return answer;
        }
    }
}
