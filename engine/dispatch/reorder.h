#pragma once

#include "dispatch/snapshot.h"
#include "protocol/dispatch.h"

namespace tiffin::dispatch {

/// What it would do to ride a courier's stops in another sequence.
Result<OverridePreview> previewReorder(const Snapshot& snapshot, const DispatchSettings& settings,
                                       const PreviewOverride& wanted);

} // namespace tiffin::dispatch
