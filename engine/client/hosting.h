#pragma once

#include "protocol/sharing.h"

namespace tiffin {

/// The server inside a console, as its screens see it.
class Hosting {
public:
    struct State {
        /// What is served, or was meant to be.
        Sharing sharing;
        /// Where this computer itself reaches it. Empty while nothing is served.
        QString localUrl;
        /// Why nothing is.
        QString fault;
        /// The screens, phones and systems that follow the city at this moment.
        int followers = 0;
    };

    virtual ~Hosting() = default;

    virtual State state() const = 0;
    /// This computer's address on its own network, to suggest. Empty if it has none.
    virtual QString nearbyHost() const = 0;
    /// Serves so from now on, and remembers it. If it cannot, it goes on as it was. `done` comes later.
    virtual void apply(const Sharing& sharing, std::function<void(Result<>)> done) = 0;
};

} // namespace tiffin
