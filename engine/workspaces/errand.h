#pragma once

#include "core/time.h"

#include <future>
#include <thread>

namespace tiffin::workspaces {

/// Work that may hang on a database, done on a thread of its own. Work that is still under way when its
/// errand is destroyed goes on alone, so it must own all that it uses.
template <class Outcome>
class Errand {
public:
    Errand() = default;
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;
    ~Errand() { abandon(); }

    template <class Work>
    void start(Work work)
    {
        abandon();
        std::promise<Outcome> promise;
        m_outcome = promise.get_future();
        m_thread =
            std::thread([work = std::optional(std::move(work)), promise = std::move(promise)]() mutable {
                auto outcome = (*work)();
                // Whoever takes the outcome may count on its connections being closed.
                work.reset();
                promise.set_value(std::move(outcome));
            });
    }

    /// From its start until its outcome is taken.
    bool isOut() const { return m_outcome.valid(); }

    /// The outcome, if it comes within the wait.
    std::optional<Outcome> take(Millis wait = {})
    {
        if (!isOut() || m_outcome.wait_for(wait) != std::future_status::ready)
            return std::nullopt;
        m_thread.join();
        return m_outcome.get();
    }

private:
    void abandon()
    {
        if (!take() && m_thread.joinable())
            m_thread.detach();
    }

    std::thread m_thread;
    std::future<Outcome> m_outcome;
};

} // namespace tiffin::workspaces
