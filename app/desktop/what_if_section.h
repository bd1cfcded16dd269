#pragma once

#include "ui/manage/section.h"

namespace tiffin {
class Client;
}

namespace tiffin::app {

/// The what-if page, whose days are run on this computer wherever the client's engine is.
ui::Section whatIfSection(Client& client);

} // namespace tiffin::app
