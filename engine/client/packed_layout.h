#pragma once

#include "client/packing.h"

/// Checkpoints and trails are packed by position, so each begins with a mark of the layout that packed it: a
/// hash of every live row's and trail frame's fields, their types and their enumerators.
namespace tiffin {

std::int64_t presentLayout();
/// Whether it is the present layout, or an earlier one that has only been added to.
bool readsLayout(std::int64_t mark);

inline void writeLayout(Packer& out)
{
    out.write(presentLayout());
}

/// Bytes of any other layout count as damaged, and so are never read as something else.
inline void expectLayout(Unpacker& in)
{
    in.expect(readsLayout(in.number()));
}

} // namespace tiffin
