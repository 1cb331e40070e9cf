// Times the package beside a plain A*. bench/csharp.py gives it maps with their queries, and reads the
// milliseconds that a route takes on each side.

using System.Diagnostics;
using System.Text.Json;
using System.Text.Json.Nodes;
using Gridbreach;
using Gridbreach.Bench;

JsonArray jobs = JsonNode.Parse(Console.In.ReadToEnd())!.AsArray();
Console.WriteLine(JsonSerializer.Serialize(jobs.Select(job => Measure(job!))));

static double[] Measure(JsonNode job)
{
    var (map, moves) = (job["costs"].Deserialize<int[][]>()!, (int)job["moves"]!);
    Position[][] pairs = [.. job["pairs"].Deserialize<int[][][]>()!.Select(pair => pair.Select(at => new Position(at[1], at[0])).ToArray())];
    int[] costs = [.. map.SelectMany(row => row)];
    using var grid = new Grid(map[0].Length, map.Length, [.. costs.Select(cost => (byte)(cost == 0 ? 1 : 0))], [.. costs.Select(cost => (double)cost)]);
    using Mover mover = grid.Mover(new() { Moves = moves });
    var (peer, path) = (new AStar(map, moves), new Position[costs.Length]);
    var ours = Timed(() => pairs.Sum(ends => mover.RouteInto(path, ends[0], ends[1], budget: 0).Length));
    var theirs = Timed(() => pairs.Sum(ends => peer.Route(path, ends[0], ends[1])));
    if (Math.Abs(ours.Sum / theirs.Sum - 1) > 1e-9) throw new InvalidOperationException("the answers differ");
    return [ours.Least / pairs.Length, theirs.Least / pairs.Length];
}

// The runs go on long enough for the runtime to optimise them.
static (double Sum, double Least) Timed(Func<double> run)
{
    var (clock, sum, least) = (Stopwatch.StartNew(), 0.0, double.PositiveInfinity);
    while (clock.Elapsed.TotalSeconds < 0.5)
    {
        TimeSpan lap = clock.Elapsed;
        sum = run();
        least = Math.Min(least, (clock.Elapsed - lap).TotalMilliseconds);
    }
    return (sum, least);
}
