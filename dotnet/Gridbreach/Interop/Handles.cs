using Microsoft.Win32.SafeHandles;

namespace Gridbreach.Interop;

internal abstract class Handle : SafeHandleZeroOrMinusOneIsInvalid
{
    protected Handle() : base(ownsHandle: true) { }

    protected abstract void Free();

    protected override bool ReleaseHandle()
    {
        Free();
        return true;
    }
}

internal sealed class GridHandle : Handle
{
    protected override void Free() => Native.gb_grid_free(handle);
}

internal sealed class MoverHandle : Handle
{
    protected override void Free() => Native.gb_mover_free(handle);
}

internal sealed class FieldHandle : Handle
{
    protected override void Free() => Native.gb_field_free(handle);
}

internal sealed class FlowHandle : Handle
{
    protected override void Free() => Native.gb_flow_free(handle);
}
