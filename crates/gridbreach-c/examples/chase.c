// Three monsters chase a player on one flow. Each digs as far as its own charges allow.

#include <stdio.h>
#include <stdlib.h>

#include "gridbreach.h"

enum { WIDTH = 9, HEIGHT = 5, MONSTERS = 3, TURNS = 40 };

static const uint8_t CELLS[HEIGHT][WIDTH] = {
    {0, 0, 0, 2, 0, 0, 1, 0, 0}, {0, 0, 0, 2, 0, 0, 1, 0, 0},
    {0, 0, 0, 1, 0, 0, 1, 0, 0}, {0, 0, 0, 2, 0, 0, GB_SOLID, GB_SOLID, 0},
    {0, 0, 0, 0, 0, 0, 0, 0, 0},
};

static void check(gb_error error) {
    if (error != GB_OK) {
        fprintf(stderr, "gridbreach: %s\n", gb_last_error());
        exit(EXIT_FAILURE);
    }
}

// Pays for the cell that a monster has entered, and opens it.
static void dig(gb_grid *grid, gb_point at, int32_t *charges) {
    uint8_t hardness = 0;
    double terrain = 0;
    check(gb_grid_get(grid, at, &hardness, &terrain));
    if (hardness != GB_OPEN) {
        *charges -= hardness;
        check(gb_grid_set(grid, &at, 1, GB_OPEN));
        printf("A monster digs through (%d, %d)\n", (int)at.x, (int)at.y);
    }
}

int main(void) {
    gb_grid *grid = NULL;
    gb_mover *digger = NULL;
    const gb_option moves = {.key = GB_MOVES, .value = 8};
    const gb_option budget = {.key = GB_BUDGET, .value = 3};
    check(gb_grid_new(WIDTH, HEIGHT, (const uint8_t *)CELLS, NULL, &grid));
    check(gb_mover_new(grid, &moves, 1, &digger));

    const gb_point player = {8, 0};
    gb_point monsters[MONSTERS] = {{0, 0}, {0, 2}, {0, 4}};
    int32_t charges[MONSTERS] = {3, 1, 0};
    bool is_caught = false;
    for (int turn = 1; turn <= TURNS && !is_caught; turn++) {
        gb_flow *flow = NULL;
        check(gb_flow_new(digger, &player, NULL, 1, &budget, 1, &flow));
        check(gb_flow_next(flow, monsters, MONSTERS, charges, MONSTERS, true));
        gb_flow_free(flow);
        for (int nth = 0; nth < MONSTERS; nth++) {
            dig(grid, monsters[nth], &charges[nth]);
            if (monsters[nth].x == player.x && monsters[nth].y == player.y) {
                printf("Caught in turn %d\n", turn);
                is_caught = true;
            }
        }
    }
    gb_mover_free(digger);
    gb_grid_free(grid);
    return is_caught ? EXIT_SUCCESS : EXIT_FAILURE;
}
