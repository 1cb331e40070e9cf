namespace Gridbreach.Bench;

/// <summary>
/// What a careful user would write: A* on flat arrays with the standard priority queue. It keeps its
/// buffers, clears nothing between searches, breaks ties towards the goal and cuts no corners.
/// </summary>
internal sealed class AStar
{
    // A diagonal is √2 to within 10⁻¹⁰, and whole numbers keep ties exact.
    private const long Straight = 80_782, Diagonal = 114_243;

    private readonly int stride, moves;
    private readonly int[] costs, parents, seen, offsets;
    private readonly long[] lengths;
    private readonly PriorityQueue<(int Cell, long Length), long> open = new();
    private int search;

    /// <summary>A cost of 0 is a wall.</summary>
    public AStar(int[][] map, int moves)
    {
        (stride, this.moves) = (map[0].Length + 2, moves);
        int count = stride * (map.Length + 2);
        (costs, parents, seen, lengths) = (new int[count], new int[count], new int[count], new long[count]);
        for (int y = 0; y < map.Length; y++) map[y].CopyTo(costs, Index(new(0, y)));
        offsets = [1, stride, -1, -stride, 1 + stride, stride - 1, -1 - stride, 1 - stride];
    }

    /// <summary>Writes the path, and returns its length.</summary>
    public double Route(Span<Position> path, Position start, Position goal)
    {
        var (from, to) = (Index(start), Index(goal));
        (seen[from], lengths[from]) = (++search, 0);
        open.Clear();
        open.Enqueue((from, 0), 0);
        while (open.TryDequeue(out var top, out _) && top.Cell != to)
        {
            if (top.Length > lengths[top.Cell]) continue;
            for (int move = 0; move < moves; move++)
            {
                int next = top.Cell + offsets[move];
                if (costs[next] == 0) continue;
                if (move >= 4 && (costs[top.Cell + offsets[move - 4]] == 0 || costs[top.Cell + offsets[(move - 3) % 4]] == 0)) continue;
                long length = top.Length + costs[next] * (move < 4 ? Straight : Diagonal);
                if (seen[next] == search && lengths[next] <= length) continue;
                (seen[next], lengths[next], parents[next]) = (search, length, top.Cell);
                long rest = Distance(Place(next), goal);
                open.Enqueue((next, length), ((length + rest) << 12) + (rest >> 16));
            }
        }
        int count = 0;
        for (int cell = to; cell != from; cell = parents[cell]) path[count++] = Place(cell);
        path[count++] = start;
        path[..count].Reverse();
        return (double)lengths[to] / Straight;
    }

    private long Distance(Position one, Position other)
    {
        var (across, down) = (Math.Abs(one.X - other.X), Math.Abs(one.Y - other.Y));
        return Straight * (across + down) - (moves == 8 ? (2 * Straight - Diagonal) * Math.Min(across, down) : 0);
    }

    private int Index(Position at) => (at.Y + 1) * stride + at.X + 1;

    private Position Place(int cell) => new(cell % stride - 1, cell / stride - 1);
}
