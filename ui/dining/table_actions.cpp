#include "ui/dining/table_actions.h"

#include "ui/widgets/icons.h"

#include <QAction>
#include <QWidget>

namespace tiffin::ui {

TableActions::TableActions(QWidget* holder, const std::function<void(Task)>& perform)
{
    const auto add = [&](Task task, const QString& text, const char* key, Icon icon) {
        auto* action = m_actions[task] = new QAction(themedIcon(icon), text, holder);
        action->setObjectName("dining." + QString::fromStdString(nameOf(task)));
        action->setShortcut(QKeySequence(key));
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setAutoRepeat(false);
        QObject::connect(action, &QAction::triggered, holder, [perform, task] { perform(task); });
        holder->addAction(action);
    };
    add(Task::Seat, tr("Seat a party"), "S", Icon::People);
    add(Task::Ready, tr("Table ready"), "R", Icon::Check);
    add(Task::Order, tr("Take a round"), "O", Icon::Plus);
    add(Task::Serve, tr("Serve what is ready"), "V", Icon::Bell);
    add(Task::Fire, tr("Fire the next course"), "F", Icon::Flame);
    add(Task::Hold, tr("Hold the next course"), "H", Icon::Pause);
    add(Task::Bill, tr("Bill"), "B", Icon::Receipt);
    add(Task::Answer, tr("Answer the call"), "A", Icon::Flag);
    add(Task::Move, tr("Move the party"), "M", Icon::Swap);
    add(Task::Join, tr("Join a table"), "J", Icon::Link);
    add(Task::Release, tr("Give up this table"), "U", Icon::Split);
    add(Task::EditParty, tr("Guests and notes"), "P", Icon::Edit);
    add(Task::EndVisit, tr("Left with nothing to pay"), "X", Icon::Door);
    add(Task::GuestLink, tr("Guest link and tablets"), "G", Icon::QrCode);
    add(Task::NextWaiting, tr("Next table that is waiting"), "N", Icon::ArrowRight);
    add(Task::Book, tr("New booking"), "K", Icon::Calendar);
    add(Task::EditPlan, tr("Edit the floor plan"), "E", Icon::Edit);
}

void TableActions::present(const Room& room, const DiningTable* table, bool mayEditPlan)
{
    const auto* party = table ? room.party(table->visitId) : nullptr;
    const bool unbilled = party && !party->bill;
    const auto state = table ? table->state : TableState::Occupied;
    const std::map<Task, bool> suits{
        {Task::Seat, state == TableState::Free || state == TableState::Reserved},
        {Task::Ready, state == TableState::Cleaning},
        {Task::Order, unbilled},
        {Task::Serve, party && !party->readyItems().empty()},
        {Task::Fire, party && nextHeldCourse(party->items)},
        {Task::Hold, party && party->courseToHold()},
        {Task::Bill, party && party->hasOrdered()},
        {Task::Answer, party && party->visit.waiterCalledAt},
        {Task::Move, party != nullptr},
        {Task::Join, party != nullptr},
        {Task::Release, party && std::ranges::count(room.tables, table->visitId, &DiningTable::visitId) > 1},
        {Task::EditParty, party != nullptr},
        {Task::EndVisit, unbilled && !party->hasOrdered()},
        {Task::GuestLink, table != nullptr},
        {Task::NextWaiting, table != nullptr},
        {Task::Book, table != nullptr},
        {Task::EditPlan, mayEditPlan}};
    for (const auto& [task, enabled] : suits)
        m_actions.at(task)->setEnabled(enabled);
}

Task TableActions::nextStep(const Party* party) const
{
    if (!party)
        return m_actions.at(Task::Ready)->isEnabled() ? Task::Ready : Task::Seat;
    const auto summonses = summonsOf(*party);
    if (summonses.empty())
        return party->bill ? Task::Bill : Task::Order;
    const std::array byNeed{Task::Serve, Task::Answer, party->hasOrdered() ? Task::Bill : Task::EndVisit,
                            Task::Fire};
    return byNeed[static_cast<std::size_t>(summonses.front().need)];
}

} // namespace tiffin::ui
