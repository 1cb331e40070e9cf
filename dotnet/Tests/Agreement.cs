using System.Globalization;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace Gridbreach.Tests;

/// <summary>JSON questions in, the essence of each answer out. Their positions have the row first.</summary>
internal static class Agreement
{
    public static string AnswerAll(string questions) =>
        JsonSerializer.Serialize(JsonNode.Parse(questions)!.AsArray().Select(question => Answer(question!)));

    private static object? Answer(JsonNode question)
    {
        using Grid grid = Map(question);
        JsonNode given = question["options"]!;
        using Mover mover = grid.Mover(MoverOf(given));
        Position[] starts = Places(question["starts"]), goals = Places(question["goals"]);
        Position[] from = starts.Length > 0 ? starts : [default];
        Position[] to = goals.Length > 0 ? goals : [new(grid.Width - 1, grid.Height - 1)];
        var (budget, price) = ((int?)given["budget"], (double?)given["price"]);
        var group = new GroupOptions { Quick = given["quick"] is not null };
        var options = new SearchOptions
        {
            Within = (double?)given["within"],
            Sight = given["sight"] is not null,
            Partial = given["partial"] is not null,
            FewestTurns = given["fewestTurns"] is not null,
            MaxLength = (double?)given["maxLength"],
        };
        double[] table = new double[grid.Width * grid.Height];
        switch ((string)question["name"]!)
        {
            case "route":
                Route route = mover.RouteBetween(from, to, budget, price, options);
                return route.Status == Status.NotFound ? null : new object[] { route.Length, route.Breaks, Pairs(route.Path) };
            case "field":
                using (Field field = mover.FieldAround(from, budget, price, options)) field.WriteLengths(table);
                return Finite(table);
            case "flow":
                using (Flow flow = mover.FlowTowards(to, default, budget, price, options)) flow.WriteCosts(table);
                return Finite(table);
            case "matrix":
                return Finite(mover.Matrix(starts, goals.Length > 0 ? goals : starts, budget, price).Cast<double>());
            case "chokepoints":
                Position size = given["footprint"] is { } footprint ? Place(footprint) : new(1, 1);
                Chokepoints found = mover.Chokepoints(from, to, size.X, size.Y);
                return found.Status == Status.Found ? Pairs(found.Cells) : null;
            case "seal":
                Seal seal = mover.Seal(goals, starts.Length > 0 ? starts : null, Places(given["keep"]));
                return seal.Status == Status.Found ? Pairs(seal.Cells) : null;
            case var name:
                Plan plan = name == "escape" ? grid.Escape(starts, group) : grid.Connect(starts, group);
                return plan.Status == Status.Found ? Pairs(plan.Broken) : null;
        }
    }

    private static Grid Map(JsonNode question)
    {
        var cells = question["cells"].Deserialize<int[][]>()!;
        var terrain = question["terrain"].Deserialize<double[][]>() ?? [];
        var grid = new Grid(cells[0].Length, cells.Length, [.. cells.SelectMany(row => row).Select(cell => (byte)cell)], [.. terrain.SelectMany(row => row)]);
        foreach (JsonNode link in Items(question["links"])) grid.Link(Place(link[0]!), Place(link[1]!), (double)link[2]!);
        foreach (JsonNode move in Items(question["forbidden"])) grid.Forbid(Place(move[0]!), Place(move[1]!));
        return grid;
    }

    private static MoverOptions MoverOf(JsonNode given)
    {
        var mover = new MoverOptions { Diagonal = (double?)given["diagonal"], MaxHardness = (int?)given["maxHardness"], Size = (int?)given["size"] };
        if (given["moves"] is { } moves) mover.Moves = (int)moves;
        if (given["corners"] is { } corners) mover.Corners = Enum.Parse<Corners>((string)corners!, ignoreCase: true);
        foreach (var (hardness, cell) in given["walls"]?.AsObject() ?? []) mover.Walls[byte.Parse(hardness, CultureInfo.InvariantCulture)] = (byte)(int)cell!;
        foreach (JsonNode extra in Items(given["extra"])) mover.Extra[Place(extra[0]!)] = (double)extra[1]!;
        mover.Avoid.AddRange(Places(given["avoid"]));
        return mover;
    }

    private static IEnumerable<JsonNode> Items(JsonNode? list) => (list?.AsArray() ?? []).OfType<JsonNode>();

    private static Position Place(JsonNode pair) => new((int)pair[1]!, (int)pair[0]!);

    private static Position[] Places(JsonNode? list) => [.. Items(list).Select(Place)];

    private static int[][] Pairs(Position[] cells) => [.. cells.Select(at => new[] { at.Y, at.X })];

    private static double?[] Finite(IEnumerable<double> values) => [.. values.Select(it => double.IsFinite(it) ? it : (double?)null)];
}
