namespace Gridbreach.Tests;

/// <summary>What only the binding can get wrong. Agreement compares the answers themselves.</summary>
internal static class Cases
{
    /// <summary>How many more of the expected exceptions to provoke. It goes below 0 for each that is skipped.</summary>
    internal static int ExceptionsLeft = int.MaxValue;

    private static Grid Small() => new(3, 2, [0, 1, 0, 0, 2, 0]);

    public static void XComesFirst()
    {
        using var grid = Small();
        using var digger = grid.Mover(new() { Moves = 8 });
        Route route = digger.Route(new(0, 0), new(2, 1), budget: 1);
        Same([new(0, 0), new(1, 0), new(2, 0), new(2, 1)], route.Path);
        Same([new(0, 0), new(2, 0), new(2, 1)], route.Waypoints);
        Equal((Status.Found, 3, 1L, new Position(1, 0), (byte)2), (route.Status, route.Steps, route.Breaks, route.Broken[0], grid[1, 1]));
        Equal(Status.NotFound, digger.Route(new(0, 0), new(2, 1), budget: 0).Status);
        Equal(Status.Partial, digger.Route(new(0, 0), new(2, 1), 0, options: new() { Partial = true }).Status);
    }

    public static void AMoverFollowsEditsAndACopyDoesNot()
    {
        using var grid = Small();
        using var copy = grid.Copy();
        using var walker = grid.Mover();
        double Length() => walker.Route(new(0, 0), new(2, 0), budget: 0).Length;
        grid.Link(new(2, 0), new(0, 0), 7, both: true);
        Equal(7, Length());
        grid.Unlink(new(0, 0), new(2, 0));
        grid.Set([new(1, 0), new(1, 1)], Grid.Open);
        grid.SetTerrain(new(2, 0), 1.5);
        grid.Forbid(new(0, 0), new(1, 0));
        Equal(4.5, Length());
        grid.Allow(new(0, 0), new(1, 0));
        Equal((2.5, 1.5, 1.0, (byte)1), (Length(), grid.GetTerrain(new(2, 0)), copy.GetTerrain(new(2, 0)), copy[1, 0]));
    }

    public static void MisuseThrowsAndNamesItsCause()
    {
        using var grid = Small();
        using var walker = grid.Mover();
        using var flow = walker.Flow(new(2, 0), budget: 1);
        Throws<ArgumentException>("2 values", () => new Grid(3, 2, [0, 0]).Dispose());
        Throws<ArgumentException>("0 values", () => new Grid(3, 2, []).Dispose());
        Throws<ArgumentException>("0 wide", () => new Grid(0, 2).Dispose());
        Throws<ArgumentException>("moves", () => grid.Mover(new() { Moves = 6 }));
        Throws<ArgumentOutOfRangeException>("(x=3, y=1)", () => grid[3, 1] = 0);
        Throws<ArgumentException>("budget", () => walker.Route(default, default, budget: -1));
        Throws<ArgumentException>("max_length", () => walker.Route(default, default, options: new() { MaxLength = 1 }));
        Throws<ArgumentException>("1 values", () => walker.FlowTowards([default, default], [1]));
        Throws<ArgumentException>("-1", () => flow.Cost(default, -1));
        Throws<ArgumentException>("above", () => flow.Next(default, 2));
        Throws<ArgumentException>("not 5", () => flow.WriteCosts(new double[5]));
        Throws<LimitReachedException>("max_memory", () => walker.Prepare(maxMemory: 1));
    }

    public static void HandlesAreDisposedInAnyOrder()
    {
        var grid = Small();
        var walker = grid.Mover();
        grid.Dispose();
        using var flow = walker.Flow(new(2, 0), budget: 1);
        walker.Dispose();
        walker.Dispose();
        using var fleeing = flow.Flee();
        Equal((new Position(1, 0), new Position(2, 1)), (flow.Next(default), fleeing.Next(new(2, 0), 0)));
        Throws<ObjectDisposedException>("", () => grid[0, 0] = 1);
        Throws<ObjectDisposedException>("", () => walker.Route(default, default));
    }

    public static void ARouteIntoABufferAndNextMakeNoGarbage()
    {
        using var grid = new Grid(40, 40);
        using var walker = grid.Mover();
        using var flow = walker.Flow(new(39, 39));
        Position[] path = new Position[10], crowd = [new(0, 0), new(1, 0)];
        long Garbage()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            RouteSummary route = walker.RouteInto(path, new(0, 5), new(39, 5), budget: 1);
            flow.Advance(crowd, exclusive: true);
            Position next = flow.Next(new(39, 0), 0);
            long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
            Equal((new RouteSummary(Status.Found, 40, 39, 0), new Position(9, 5), new Position(39, 1)), (route, path[9], next));
            return garbage;
        }
        Garbage();
        Equal(0, Garbage());
    }

    public static void ConnectingRegionsNamesThoseLeftOut()
    {
        using var grid = new Grid(width: 4, height: 1, [0, 0, Grid.Solid, 0]);
        Same([new Position(3, 0)], grid.ConnectRegions().CutOff);
    }

    public static void AMoversCapHoldsForItsQuestions()
    {
        using var grid = new Grid(width: 200, height: 200);
        grid.Set([new(1, 0), new(199, 199)], 1);
        using Mover capped = grid.Mover(new() { MaxWork = 1 }), free = grid.Mover();
        Equal(Status.LimitReached, capped.Route(new(0, 0), new(199, 199)).Status);
        Equal((2, 4.0), (free.Route(new(0, 0), new(2, 0)).Turns, free.Matrix([new(0, 0), new(2, 0)])[1, 0]));
    }

    public static void AFlowKeepsItsMapThroughEdits()
    {
        using var grid = new Grid(width: 3, height: 2);
        using var walker = grid.Mover();
        using var chase = walker.Flow(new(0, 0));
        Position first = chase.Next(new(1, 1)), other = new(first.Y, first.X);
        grid.Set([other, new(2, 1)], 255);

        Position[] crowd = [new(1, 1), new(1, 1)];
        chase.Advance(crowd, exclusive: true);
        Same([first, other], crowd);
        using var fleeing = chase.Flee();
        Equal(new Position(2, 1), fleeing.Next(new(1, 1)));
        Equal(255, (int)grid[2, 1]);
    }

    public static void TablesAreInReadingOrder()
    {
        using var grid = Small();
        using var walker = grid.Mover();
        using var field = walker.FieldAround([new(2, 0), new(0, 0)]);
        using var flow = walker.FlowTowards([new(2, 1), new(0, 0)], [-5, 0]);
        int[] table = new int[6];
        walker.WriteRegions(table);
        Same([1, 0, 2, 1, 0, 2], table);
        field.WriteNearest(table);
        Same([1, -1, 0, 1, -1, 0], table);
        flow.WriteNearest(table);
        Same([1, 0, 0, 1, 0, 0], table);
        Equal((4, 1.0, 1), (field.Reached().Length, field.Length(new(2, 1)), field.Route(new(0, 1)).Steps));
        Equal((-4.0, 1, Status.NotFound), (flow.Cost(new(2, 0)), flow.Route(new(2, 0)).Steps, field.Route(new(1, 0)).Status));
    }

    public static void DefenceAndGroups()
    {
        using var yard = new Grid(5, 5);
        using var walker = yard.Mover();
        Seal seal = walker.Seal([new(2, 2)]);
        Same(seal.Cells, seal.Ways.Select(way => way[^2]).ToArray());
        Equal((4, 0, 0), (seal.Cells.Length, walker.Seal([new(2, 2)], outside: []).Cells.Length, walker.Smooth([]).Length));
        Same([new(2, 0), new(2, 1), new(2, 2)], walker.Seal([new(2, 2)], keep: [new(2, 1)]).Way);
        Same([new(0, 0), new(4, 3)], walker.Smooth(walker.Route(default, new(4, 3)).Path));
        using var grid = Small();
        Plan plan = grid.ConnectRegions(new() { TimeLimit = TimeSpan.FromSeconds(5) });
        Equal((1L, true, new Position(1, 0)), (plan.Breaks, plan.Optimal, plan.Broken.Single()));
        grid.Set([new(1, 0), new(1, 1)], Grid.Solid);
        Equal(1, grid.Connect([new(0, 0), new(2, 0)]).CutOff.Length);
    }

    public static void ThreadsShareAPreparedMoverWhileOneEdits()
    {
        var random = new Random(1);
        using var grid = new Grid(90, 90, new byte[90 * 90], Enumerable.Range(0, 90 * 90).Select(_ => 1.0 + random.Next(9)).ToArray());
        using Mover plain = grid.Mover(), prepared = grid.Mover().Prepare(price: 5);
        Parallel.For(0, 90, nth =>
        {
            grid[nth, 45] = (byte)(nth % 3);
            Equal(Status.Found, prepared.Route(new(nth, 0), new(0, 89), price: 5).Status);
        });
        Equal(plain.Route(default, new(89, 89), price: 5).Length, prepared.Route(default, new(89, 89), price: 5).Length);
        int LeastWork(Mover mover) => Enumerable.Range(0, 30).First(power =>
            mover.Route(default, new(89, 89), price: 5, options: new() { MaxWork = 1L << power }).Status != Status.LimitReached);
        Equal(true, LeastWork(prepared) < LeastWork(plain));
    }

    private static void Equal<T>(T expected, T found)
    {
        if (!Equals(expected, found)) throw new InvalidOperationException($"expected {expected}, found {found}");
    }

    private static void Same<T>(T[] expected, T[] found) => Equal(string.Join(" ", expected), string.Join(" ", found));

    private static void Throws<T>(string words, Action action) where T : Exception
    {
        if (--ExceptionsLeft < 0) return;
        try
        {
            action();
        }
        catch (T error) when (error.GetType() == typeof(T) && error.Message.Contains(words))
        {
            return;
        }
        throw new InvalidOperationException($"expected a {typeof(T).Name} about {words}");
    }
}
