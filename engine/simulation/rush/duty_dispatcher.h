#pragma once

#include "simulation/rush/rush_stage.h"

namespace tiffin::simulation {

/// Who sat at the desk in a past sitting. They overrule the planner now and then, and send couriers home as
/// the trade dies down.
class DutyDispatcher {
public:
    DutyDispatcher(RushStage& stage, Random random);

    void act();

private:
    void overrule();
    void assign(OrderId order, CourierId courier);
    void sendHome();

    RushStage& m_stage;
    Random m_luck;
    Actor m_actor;
    Time m_nextOverride;
    Time m_nextRound;
};

} // namespace tiffin::simulation
