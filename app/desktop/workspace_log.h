#pragma once

namespace tiffin::workspaces {
class Workspace;
}

namespace tiffin::app {

/// Logs that the workspace is open, and then whatever befalls it, for as long as it lives.
void logNewsOf(const workspaces::Workspace& workspace);

} // namespace tiffin::app
