#pragma once

#include "client/live_view.h"
#include "client/trail_frame.h"
#include "protocol/rewind.h"

namespace tiffin {

/// A city at a past moment: a checkpoint, and the live view's own reducer over the events since.
class PastCity {
public:
    using EventVisitor = std::function<void(const Event&)>;

    PastCity(Currency currency, std::vector<Transition> transitions);

    /// Asks for no more than it lacks.
    GetMoment queryFor(Time at) const;
    /// Takes the answer to the last such query, or stays as it is. Where that leads the view on instead of
    /// replacing it, `applied` is called after each event.
    Result<> take(const Moment& moment, const EventVisitor& applied = {});
    /// Has the next answer bring the erasable rows again.
    void doubtDetails() { m_leadsOn = false; }

    const LiveView& view() const { return m_view; }
    const Feed& feed() const { return m_feed; }
    Time at() const { return m_feed.at; }
    Time earliest() const { return m_earliest; }
    DecisionId lastDecision() const { return m_lastDecision; }
    /// None if no trails are kept of the moment.
    const std::optional<TrailFrame>& frame() const { return m_frame; }

private:
    struct Base {
        std::int64_t sequence = 0;
        QByteArray rows;
    };

    Result<LiveView> rowsOf(const Moment& moment);
    void feedFromFrame();

    Currency m_currency;
    std::vector<Transition> m_transitions;
    /// The last whole checkpoint, which the next jump is likely to start from too. It stays packed, since
    /// a second view would cost more to copy and free than this does to read again.
    std::optional<Base> m_base;
    LiveView m_view;
    Feed m_feed;
    std::optional<TrailFrame> m_frame;
    Time m_earliest;
    DecisionId m_lastDecision;
    bool m_leadsOn = false;
};

} // namespace tiffin
