#pragma once

#include "ui/dispatch/proposer.h"

namespace tiffin::ui {

/// The interventions that leave nothing to choose.
class PlainProposer final : public Proposer {
    Q_OBJECT

public:
    PlainProposer(Desk& desk, Draft draft);

    void propose(Listener answer) override;

private:
    Proposal release() const;
    void proposeRelief(const Listener& answer);
    void proposeReturn(const Listener& answer);
    Proposal returning(const OverridePreview& effect) const;

    Draft m_draft;
    /// Those to be returned, which may have failed already.
    std::vector<Order> m_returned;
};

} // namespace tiffin::ui
