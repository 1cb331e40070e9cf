using Gridbreach.Interop;
using static Gridbreach.Interop.Native;

namespace Gridbreach;

/// <summary>The best move from every cell to some goals, for every budget up to its own, which is the default.</summary>
/// <remarks>Later edits do not change it.</remarks>
public sealed unsafe class Flow : IDisposable
{
    private readonly FlowHandle handle;

    internal Flow(FlowHandle handle) => this.handle = handle;

    /// <summary>Where a mover goes next. With no route, or at its route's end, it stays. It allocates nothing managed.</summary>
    public Position Next(Position at, int? budget = null)
    {
        int given = budget ?? 0;
        Advance(new(&at, 1), new(&given, budget is null ? 0 : 1));
        return at;
    }

    /// <summary>Moves many on, as <see cref="Next"/> would.</summary>
    /// <param name="movers">Their positions, which it replaces.</param>
    /// <param name="budgets">The breaks that each has left, or one number for all.</param>
    /// <param name="exclusive">No two end on one cell. Earlier ones choose first.</param>
    public void Advance(Span<Position> movers, ReadOnlySpan<int> budgets = default, bool exclusive = false)
    {
        fixed (Position* first = movers)
        fixed (int* left = budgets)
            gb_flow_next(handle, first, (nuint)movers.Length, left, (nuint)budgets.Length, exclusive).Check();
    }

    /// <summary>One cell's length, price of breaks and goal's value, added up; infinite out of reach.</summary>
    public double Cost(Position at, int? budget = null)
    {
        gb_flow_cost(handle, at, Budget(budget), out double cost).Check();
        return cost;
    }

    /// <summary>The same for every cell.</summary>
    public void WriteCosts(Span<double> costs, int? budget = null)
    {
        fixed (double* first = costs) gb_flow_costs(handle, Budget(budget), first, (nuint)costs.Length).Check();
    }

    /// <summary>For every cell, the index of the goal that its route uses, or -1.</summary>
    public void WriteNearest(Span<int> nearest)
    {
        fixed (int* first = nearest) gb_flow_nearest(handle, first, (nuint)nearest.Length).Check();
    }

    /// <summary>The route from one cell.</summary>
    public Route Route(Position start, int? budget = null)
    {
        gb_flow_route(handle, start, Budget(budget), out IntPtr answer).Check();
        return new(answer);
    }

    /// <summary>The flow whose goals are all cells, at <c>-factor</c> times these costs.</summary>
    /// <remarks>With a factor above 1, a mover will pass the danger to reach a far safer place.</remarks>
    public Flow Flee(double factor = 1.2)
    {
        gb_flow_flee(handle, factor, out FlowHandle fleeing).Check();
        return new(fleeing);
    }

    /// <summary>Gives its memory, which the garbage collector does not see, to the next flow.</summary>
    public void Dispose() => handle.Dispose();

    // C writes the flow's own budget as -1, so that must not come from the caller.
    private static int Budget(int? given) =>
        given is < 0 ? throw new ArgumentException($"budget must be 0 or more, not {given}") : given ?? -1;
}
