#pragma once

#include "client/client.h"

namespace tiffin::test {

class Town;

/// What stands between the screens and a town's engine when their tests run as on another machine.
class ScreenLink {
public:
    virtual ~ScreenLink() = default;

    virtual Client& client() = 0;
    /// Waits until every request is answered and the client has the engine's present.
    virtual void catchUp() = 0;

    /// Set when TIFFIN_TEST_LINK is "remote", in the executables that are made with REMOTE.
    static inline std::unique_ptr<ScreenLink> (*make)(Town&) = nullptr;
    /// Those that exist.
    static inline std::vector<ScreenLink*> all;
};

/// For a test that reads a screen with no town at hand.
inline void catchUpScreens()
{
    for (auto* link : ScreenLink::all)
        link->catchUp();
}

} // namespace tiffin::test
