using System.Runtime.InteropServices;

namespace Gridbreach.Interop;

/// <summary>The functions of gridbreach.h. The C calling convention is the only one on 64-bit systems.</summary>
internal static unsafe class Native
{
    private const string Library = "gridbreach_c";

    [DllImport(Library)] public static extern IntPtr gb_last_error();
    [DllImport(Library)] public static extern Error gb_grid_new(int width, int height, byte* cells, double* terrain, out GridHandle grid);
    [DllImport(Library)] public static extern Error gb_grid_copy(GridHandle grid, out GridHandle copy);
    [DllImport(Library)] public static extern Error gb_grid_get(GridHandle grid, Position at, out byte cell, out double terrain);
    [DllImport(Library)] public static extern Error gb_grid_set(GridHandle grid, Position* points, nuint pointCount, byte cell);
    [DllImport(Library)] public static extern Error gb_grid_set_terrain(GridHandle grid, Position at, double cost);
    [DllImport(Library)] public static extern Error gb_grid_link(GridHandle grid, Position from, Position to, double length, [MarshalAs(UnmanagedType.U1)] bool both);
    [DllImport(Library)] public static extern Error gb_grid_unlink(GridHandle grid, Position from, Position to, [MarshalAs(UnmanagedType.U1)] bool both);
    [DllImport(Library)] public static extern Error gb_grid_forbid(GridHandle grid, Position from, Position to, [MarshalAs(UnmanagedType.U1)] bool both);
    [DllImport(Library)] public static extern Error gb_grid_allow(GridHandle grid, Position from, Position to, [MarshalAs(UnmanagedType.U1)] bool both);
    [DllImport(Library)] public static extern Error gb_escape(GridHandle grid, Position* members, nuint memberCount, Option* options, nuint optionCount, out IntPtr answer);
    [DllImport(Library)] public static extern Error gb_connect(GridHandle grid, Position* members, nuint memberCount, Option* options, nuint optionCount, out IntPtr answer);
    [DllImport(Library)] public static extern Error gb_mover_new(GridHandle grid, Option* options, nuint optionCount, out MoverHandle mover);
    [DllImport(Library)] public static extern Error gb_mover_prepare(MoverHandle mover, Option* options, nuint optionCount);
    [DllImport(Library)] public static extern Error gb_mover_regions(MoverHandle mover, int* labels, nuint count);
    [DllImport(Library)] public static extern Error gb_route(MoverHandle mover, Position* starts, nuint startCount, Position* goals, nuint goalCount, Option* options, nuint optionCount, out IntPtr answer);
    [DllImport(Library)] public static extern Error gb_chokepoints(MoverHandle mover, Position* starts, nuint startCount, Position* goals, nuint goalCount, Option* options, nuint optionCount, out IntPtr answer);
    [DllImport(Library)] public static extern Error gb_seal(MoverHandle mover, Position* inside, nuint insideCount, Position* outside, nuint outsideCount, Option* options, nuint optionCount, out IntPtr answer);
    [DllImport(Library)] public static extern Error gb_smooth(MoverHandle mover, Position* path, nuint count, out IntPtr answer);
    [DllImport(Library)] public static extern Error gb_matrix(MoverHandle mover, Position* sources, nuint sourceCount, Position* targets, nuint targetCount, Option* options, nuint optionCount, double* lengths, nuint count);
    [DllImport(Library)] public static extern Error gb_field_new(MoverHandle mover, Position* starts, nuint startCount, Option* options, nuint optionCount, out FieldHandle field);
    [DllImport(Library)] public static extern Error gb_field_length(FieldHandle field, Position at, out double length);
    [DllImport(Library)] public static extern Error gb_field_lengths(FieldHandle field, double* lengths, nuint count);
    [DllImport(Library)] public static extern Error gb_field_nearest(FieldHandle field, int* nearest, nuint count);
    [DllImport(Library)] public static extern Error gb_field_reached(FieldHandle field, out IntPtr answer);
    [DllImport(Library)] public static extern Error gb_field_route(FieldHandle field, Position goal, out IntPtr answer);
    [DllImport(Library)] public static extern Error gb_flow_new(MoverHandle mover, Position* goals, double* values, nuint goalCount, Option* options, nuint optionCount, out FlowHandle flow);
    [DllImport(Library)] public static extern Error gb_flow_flee(FlowHandle flow, double factor, out FlowHandle fleeing);
    [DllImport(Library)] public static extern Error gb_flow_next(FlowHandle flow, Position* movers, nuint count, int* budgets, nuint budgetCount, [MarshalAs(UnmanagedType.U1)] bool exclusive);
    [DllImport(Library)] public static extern Error gb_flow_cost(FlowHandle flow, Position at, int budget, out double cost);
    [DllImport(Library)] public static extern Error gb_flow_costs(FlowHandle flow, int budget, double* costs, nuint count);
    [DllImport(Library)] public static extern Error gb_flow_nearest(FlowHandle flow, int* nearest, nuint count);
    [DllImport(Library)] public static extern Error gb_flow_route(FlowHandle flow, Position start, int budget, out IntPtr answer);
    [DllImport(Library)] public static extern Error gb_answer_summary(IntPtr answer, out Summary summary);
    [DllImport(Library)] public static extern Error gb_answer_list(IntPtr answer, CellList list, Position* points, nuint capacity, out nuint count);
    [DllImport(Library)] public static extern void gb_grid_free(IntPtr grid);
    [DllImport(Library)] public static extern void gb_mover_free(IntPtr mover);
    [DllImport(Library)] public static extern void gb_field_free(IntPtr field);
    [DllImport(Library)] public static extern void gb_flow_free(IntPtr flow);
    [DllImport(Library)] public static extern void gb_answer_free(IntPtr answer);
}
