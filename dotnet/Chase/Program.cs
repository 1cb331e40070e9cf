// Three monsters chase a player on one flow. Each digs as far as its own charges allow.

using System;
using Gridbreach;

byte[] cells =
{
    0, 0, 0, 2, 0, 0, 1, 0, 0,
    0, 0, 0, 2, 0, 0, 1, 0, 0,
    0, 0, 0, 1, 0, 0, 1, 0, 0,
    0, 0, 0, 2, 0, 0, Grid.Solid, Grid.Solid, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0,
};
using var grid = new Grid(width: 9, height: 5, cells);
using var digger = grid.Mover(new() { Moves = 8 });

Position player = new(8, 0);
Position[] monsters = { new(0, 0), new(0, 2), new(0, 4) };
int[] charges = { 3, 1, 0 };
Route straight = digger.Route(monsters[0], player, budget: 3);
Console.WriteLine($"The first monster needs {straight.Steps} steps and {straight.Breaks} breaks");

for (int turn = 1; turn <= 40; turn++)
{
    using Flow chase = digger.Flow(player, budget: 3);
    chase.Advance(monsters, charges, exclusive: true);
    for (int nth = 0; nth < monsters.Length; nth++)
    {
        charges[nth] -= grid[monsters[nth]];
        grid[monsters[nth]] = Grid.Open;
    }
    if (Array.IndexOf(monsters, player) >= 0)
    {
        Console.WriteLine($"Caught in turn {turn}");
        return 0;
    }
}
return 1;
