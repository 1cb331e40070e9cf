// What only C can get wrong: pointers, buffers, keys and the order of freeing. The answers
// themselves are compared with the other languages' through the .NET package.

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "gridbreach.h"

static int passed, failed;

static void expect(bool holds, const char *text, int line) {
    *(holds ? &passed : &failed) += 1;
    if (!holds) {
        printf("line %d: %s (last error: %s)\n", line, text, gb_last_error());
    }
}

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == GB_OK)
#define FAILS(call, code, words) EXPECT((call) == (code) && strstr(gb_last_error(), words))

static const uint8_t CELLS[] = {0, 1, 0, 0, 2, GB_SOLID};
static const gb_point START = {0, 0}, GOAL = {2, 0}, ROCK = {2, 1}, OFF = {-1, 7};

static void routes(const gb_mover *mover) {
    gb_answer *answer = NULL;
    gb_summary summary;
    gb_point path[3] = {{9, 9}, {9, 9}, {9, 9}};
    size_t count = 0;
    OK(gb_route(mover, &START, 1, &GOAL, 1, NULL, 0, &answer));
    OK(gb_answer_summary(answer, &summary));
    EXPECT(summary.status == GB_STATUS_FOUND && summary.length == 2 && summary.breaks == 1);
    OK(gb_answer_list(answer, GB_CELLS, path, 2, &count));
    EXPECT(count == 3 && path[1].x == 1 && path[1].y == 0 && path[2].x == 9);
    OK(gb_answer_list(answer, GB_WAYPOINTS, NULL, 0, &count));
    EXPECT(count == 2);
    FAILS(gb_answer_list(answer, GB_WAYS, path, 3, &count), GB_ERROR_BAD_VALUE, "no list");
    FAILS(gb_answer_list(answer, GB_CELLS, NULL, 3, &count), GB_ERROR_NULL, "points");
    gb_answer_free(answer);

    const gb_option none = {.key = GB_BUDGET, .value = 0};
    OK(gb_route(mover, &START, 1, &GOAL, 1, &none, 1, &answer));
    OK(gb_answer_summary(answer, &summary));
    EXPECT(summary.status == GB_STATUS_NOT_FOUND);
    gb_answer_free(answer);

    FAILS(gb_route(mover, &START, 1, &OFF, 1, NULL, 0, &answer), GB_ERROR_OFF_MAP, "(x=-1, y=7)");
    EXPECT(answer == NULL);
    FAILS(gb_route(mover, &START, 1, &ROCK, 1, NULL, 0, &answer), GB_ERROR_BAD_VALUE, "(x=2, y=1)");
    FAILS(gb_route(mover, NULL, 1, &GOAL, 1, NULL, 0, &answer), GB_ERROR_NULL, "start");
    FAILS(gb_route(mover, &START, SIZE_MAX, &GOAL, 1, NULL, 0, &answer), GB_ERROR_BAD_VALUE,
          "items");
    FAILS(gb_route(mover, &START, 1, &GOAL, 1, NULL, 0, NULL), GB_ERROR_NULL, "answer");
}

static void options(const gb_grid *grid) {
    const double readings[] = {1, 300};
    const struct {
        gb_option option;
        const char *words;
    } bad[] = {
        {{.key = 999}, "key 999"},
        {{.key = GB_BUDGET, .value = 1}, "unknown option"},
        {{.key = GB_MOVES, .value = 6}, "moves"},
        {{.key = GB_CORNERS, .value = 3}, "corners"},
        {{.key = GB_DIAGONAL, .value = NAN}, "diagonal"},
        {{.key = GB_WALLS, .values = readings, .count = 1}, "300"},
        {{.key = GB_EXTRA, .values = readings, .count = 2}, "2 values for a map of 3 x 2"},
        {{.key = GB_MOVES, .count = 8}, "no list"},
    };
    gb_mover *mover = NULL;
    for (size_t nth = 0; nth < sizeof bad / sizeof *bad; nth++) {
        FAILS(gb_mover_new(grid, &bad[nth].option, 1, &mover), GB_ERROR_BAD_VALUE, bad[nth].words);
    }
}

static void flows(const gb_mover *mover) {
    gb_flow *flow = NULL;
    const gb_option budget = {.key = GB_BUDGET, .value = 1};
    OK(gb_flow_new(mover, &GOAL, NULL, 1, &budget, 1, &flow));
    gb_point movers[] = {START, START};
    const int32_t budgets[] = {1, 0, 2, -2};
    FAILS(gb_flow_next(flow, movers, 2, budgets, 3, false), GB_ERROR_BAD_VALUE, "one for each");
    FAILS(gb_flow_next(flow, movers, 2, &budgets[2], 1, false), GB_ERROR_BAD_VALUE, "above");
    FAILS(gb_flow_next(flow, movers, 2, &budgets[3], 1, false), GB_ERROR_BAD_VALUE, "-2");
    OK(gb_flow_next(flow, movers, 2, budgets, 2, false));
    EXPECT(movers[0].x == 1 && movers[1].x == 0);
    double costs[6];
    FAILS(gb_flow_costs(flow, GB_OWN_BUDGET, costs, 5), GB_ERROR_BAD_VALUE, "not 5");
    OK(gb_flow_costs(flow, GB_OWN_BUDGET, costs, 6));
    EXPECT(costs[0] == 2 && isinf(costs[5]));
    gb_flow_free(flow);
}

static void null_handles(void) {
    gb_grid *grid = NULL;
    gb_mover *mover = NULL;
    gb_field *field = NULL;
    gb_flow *flow = NULL;
    gb_answer *answer = NULL;
    double number = 0;
    uint8_t cell = 0;
    const gb_error errors[] = {
        gb_grid_copy(NULL, &grid),
        gb_grid_get(NULL, START, &cell, &number),
        gb_grid_set(NULL, &START, 1, 0),
        gb_grid_set_terrain(NULL, START, 1),
        gb_grid_link(NULL, START, GOAL, 1, true),
        gb_grid_unlink(NULL, START, GOAL, true),
        gb_grid_forbid(NULL, START, GOAL, true),
        gb_grid_allow(NULL, START, GOAL, true),
        gb_escape(NULL, &START, 1, NULL, 0, &answer),
        gb_connect(NULL, &START, 1, NULL, 0, &answer),
        gb_mover_new(NULL, NULL, 0, &mover),
        gb_mover_prepare(NULL, NULL, 0),
        gb_mover_regions(NULL, NULL, 0),
        gb_route(NULL, &START, 1, &GOAL, 1, NULL, 0, &answer),
        gb_smooth(NULL, &START, 1, &answer),
        gb_matrix(NULL, &START, 1, &GOAL, 1, NULL, 0, &number, 1),
        gb_chokepoints(NULL, &START, 1, &GOAL, 1, NULL, 0, &answer),
        gb_seal(NULL, &START, 1, NULL, 0, NULL, 0, &answer),
        gb_field_new(NULL, &START, 1, NULL, 0, &field),
        gb_field_length(NULL, START, &number),
        gb_field_lengths(NULL, &number, 1),
        gb_field_nearest(NULL, NULL, 0),
        gb_field_reached(NULL, &answer),
        gb_field_route(NULL, START, &answer),
        gb_flow_new(NULL, &GOAL, NULL, 1, NULL, 0, &flow),
        gb_flow_flee(NULL, 1, &flow),
        gb_flow_next(NULL, NULL, 0, NULL, 0, false),
        gb_flow_cost(NULL, START, 0, &number),
        gb_flow_costs(NULL, 0, &number, 1),
        gb_flow_nearest(NULL, NULL, 0),
        gb_flow_route(NULL, START, 0, &answer),
        gb_answer_summary(NULL, NULL),
        gb_answer_list(NULL, GB_CELLS, NULL, 0, NULL),
    };
    for (size_t nth = 0; nth < sizeof errors / sizeof *errors; nth++) {
        EXPECT(errors[nth] == GB_ERROR_NULL);
    }
    gb_grid_free(grid);
    gb_mover_free(mover);
    gb_field_free(field);
    gb_flow_free(flow);
    gb_answer_free(answer);
}

int main(void) {
    gb_grid *grid = NULL;
    gb_mover *mover = NULL;
    FAILS(gb_grid_new(-3, 2, NULL, NULL, &grid), GB_ERROR_BAD_VALUE, "-3 wide");
    FAILS(gb_grid_new(INT32_MAX, INT32_MAX, CELLS, NULL, &grid), GB_ERROR_BAD_VALUE, "cells");
    OK(gb_grid_new(3, 2, CELLS, NULL, &grid));
    const gb_point half_off[] = {{1, 0}, OFF};
    FAILS(gb_grid_set(grid, half_off, 2, GB_OPEN), GB_ERROR_OFF_MAP, "off the map");
    options(grid);
    OK(gb_mover_new(grid, NULL, 0, &mover));
    gb_grid_free(grid); // Its mover must go on working.
    routes(mover);
    flows(mover);
    gb_mover_free(mover);
    null_handles();
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
