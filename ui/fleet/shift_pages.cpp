#include "ui/fleet/shift_pages.h"

#include "core/local_text.h"
#include "ui/dispatch/courier_dialogs.h"
#include "ui/fleet/cells.h"
#include "ui/fleet/courier_forms.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

DutyPage::DutyPage(Desk& desk)
    : FleetPage(desk, "duty", tr("Shifts"), tr("Find a courier"),
                {{tr("Courier")},
                 {tr("Now"), 164},
                 {tr("Since"), 72},
                 {tr("Until"), 72},
                 {tr("Worked"), 104, Qt::AlignRight},
                 {tr("Breaks"), 84, Qt::AlignRight},
                 {tr("Next shift"), 150}})
{
    table().setEmptyState(
        {Icon::Courier, tr("No couriers yet"), tr("Add them under Manage, and sign them on here.")});
    table().sortByColumn(0, Qt::AscendingOrder);
    shareSelection(Rows::Couriers);
    const auto is = [this](bool (*test)(const Courier&)) {
        return [this, test](std::int64_t id) { return courierOf(id) && test(*courierOf(id)); };
    };
    addRowTool(
        {"fleetSignOn", tr("Sign on"), tr("Sign the chosen courier on…"), Icon::Play, Qt::Key_O},
        [this](std::int64_t id) { openDialog(new SignOnDialog(this->desk(), CourierId{id}, this)); },
        is([](const Courier& courier) { return !courier.onShift; }));
    addRowTool(
        {"startBreak", tr("Break"), tr("Give the chosen courier a break…"), Icon::Cup, Qt::Key_B},
        [this](std::int64_t id) { openDialog(new BreakDialog(this->desk().client(), *courierOf(id), this)); },
        is([](const Courier& courier) { return courier.onShift; }));
    addRowTool(
        {"endBreak", tr("Resume"), tr("End the chosen courier's break"), Icon::Repeat, Qt::Key_R},
        [this](std::int64_t id) {
            command(EndBreak{{id}}, tr("%1 is back at work.").arg(courierOf(id)->name));
        },
        is([](const Courier& courier) { return courier.breakUntil.has_value(); }));
    addRowTool(
        {"fleetSignOff", tr("Sign off"), tr("Sign the chosen courier off…"), Icon::Moon, Qt::Key_F},
        [this](std::int64_t id) { signOff(*courierOf(id)); },
        is([](const Courier& courier) { return courier.onShift; }));
    addTool(
        {"planCouriersShift", tr("Plan a shift"), tr("Plan the chosen courier's shift…"), Icon::Calendar,
         Qt::Key_N},
        [this] { openDialog(new PlanDialog(this->desk().client(), {table().chosen().value_or(0)}, this)); },
        Variant::Primary);
}

void DutyPage::refresh()
{
    askAll(ListShifts{}, [this](const std::vector<Shift>& ahead) { present(ahead); });
}

void DutyPage::present(const std::vector<Shift>& ahead)
{
    std::unordered_map<CourierId, const Shift*> working;
    std::unordered_map<CourierId, Time> next;
    for (const auto& shift : ahead) {
        if (shift.state == ShiftState::Working)
            working[shift.courierId] = &shift;
        else if (!next.contains(shift.courierId) || *shift.plannedFrom < next[shift.courierId])
            next[shift.courierId] = *shift.plannedFrom;
    }
    const auto& city = view().city();
    const auto now = desk().now();
    std::vector<RecordRow> rows;
    for (const auto& courier : view().couriers()) {
        const auto& shift = working.contains(courier.id) ? *working[courier.id] : Shift();
        rows.push_back({courier.id.value,
                        {{courier.name},
                         Cells::duty(courier, city),
                         Cells::clock(shift.startedAt, city),
                         Cells::clock(courier.shiftEndsAt, city),
                         Cells::span(shift.worked(now)),
                         Cells::span(shift.rested(now)),
                         next.contains(courier.id) ? Cells::moment(next[courier.id], city) : Cells::none()}});
    }
    const auto resting = static_cast<int>(std::ranges::count_if(
        view().couriers(), [](const Courier& each) { return each.breakUntil.has_value(); }));
    const auto onShift = static_cast<int>(std::ranges::count_if(view().couriers(), &Courier::onShift));
    setSubtitle(Wording::dotted({tr("%n on shift", nullptr, onShift), tr("%n on a break", nullptr, resting),
                                 tr("%n off shift", nullptr, static_cast<int>(rows.size()) - onShift)}));
    setRows(std::move(rows));
}

void DutyPage::signOff(const Courier& courier)
{
    auto* dialog = new ConfirmDialog(tr("Sign %1 off?").arg(courier.name),
                                     tr("Orders that they have not picked up go back to the planner. Those "
                                        "in their bag stay theirs to deliver."),
                                     tr("Sign off"), this);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, id = courier.id] {
        dialog->send(desk().client(), Actor::dispatcher(), EndShift{id});
    });
    openDialog(dialog);
}

RotaPage::RotaPage(Desk& desk)
    : FleetPage(desk, "rota", tr("Planned shifts"), tr("Find a courier or a day"),
                {{tr("Courier")},
                 {tr("Day"), 130},
                 {tr("Hours"), 130},
                 {tr("Length"), 110, Qt::AlignRight},
                 {tr("State"), 190}})
{
    table().setEmptyState({Icon::Calendar, tr("No shifts are planned"),
                           tr("Press N to plan one. Couriers can also sign on without a plan.")});
    addTool(
        {"planShift", tr("Plan a shift"), tr("Plan a shift…"), Icon::Plus, Qt::Key_N},
        [this] { openDialog(new PlanDialog(this->desk().client(), {}, this)); }, Variant::Primary);
    addRowTool(
        {"cancelShift", tr("Cancel shift"), tr("Cancel the chosen shift"), Icon::Trash, Qt::Key_Delete},
        [this](std::int64_t id) {
            const auto& shift = m_planned.at({id});
            command(CancelShift{shift.id}, tr("The shift of %1 on %2 is cancelled.")
                                               .arg(Wording::courier(shift.courierId, view()),
                                                    Cells::moment(*shift.plannedFrom, view().city()).text));
        },
        [this](std::int64_t id) { return m_planned.contains({id}); });
}

void RotaPage::refresh()
{
    askAll(ListShifts{}, [this](std::vector<Shift> ahead) { present(std::move(ahead)); });
}

void RotaPage::present(std::vector<Shift> ahead)
{
    std::erase_if(ahead, [](const Shift& shift) { return shift.state != ShiftState::Planned; });
    std::ranges::sort(ahead, {}, [](const Shift& shift) { return std::pair(shift.plannedFrom, shift.id); });
    const auto& city = view().city();
    m_planned.clear();
    std::vector<RecordRow> rows;
    Millis total{};
    for (const auto& shift : ahead) {
        const auto [from, until] = std::pair(*shift.plannedFrom, *shift.plannedUntil);
        const auto late = desk().now() - from;
        m_planned[shift.id] = shift;
        total += until - from;
        rows.push_back({shift.id.value,
                        {{Wording::courier(shift.courierId, view())},
                         Cells::day(from, city),
                         Cells::hours(from, until, city),
                         Cells::span(until - from),
                         late >= 1min ? RecordCell{tr("%1 late").arg(Wording::duration(late)), Tone::Warning,
                                                   Icon::Alert}
                                      : RecordCell{tr("Planned"), Tone::Neutral, Icon::Calendar, 1}}});
    }
    setSubtitle(rows.empty()
                    ? tr("A courier takes a planned shift up by signing on, and is signed off at its end.")
                    : Wording::dotted({tr("%n shift(s)", nullptr, static_cast<int>(rows.size())),
                                       Wording::duration(total)}));
    setRows(std::move(rows));
}

WorkedPage::WorkedPage(Desk& desk)
    : FleetPage(desk, "worked", tr("Past shifts"), tr("Find a courier or a day"),
                {{tr("Courier")},
                 {tr("Day"), 112},
                 {tr("Planned", "a column of planned hours"), 112},
                 {tr("On shift"), 112},
                 {tr("Worked"), 104, Qt::AlignRight},
                 {tr("Breaks"), 120, Qt::AlignRight}})
{
    table().setEmptyState({Icon::Clock, tr("No shift has ended yet"),
                           tr("A shift is listed here, with its breaks, once its courier signs off.")});
}

void WorkedPage::refresh()
{
    ask(ListShifts{ShiftTense::Past}, [this](Paged<Shift> past) {
        std::ranges::stable_sort(past.items, std::greater(), &Shift::endedAt);
        std::vector<RecordRow> rows;
        Millis total{};
        for (const auto& shift : past.items) {
            rows.push_back(rowOf(shift));
            total += shift.worked(*shift.endedAt);
        }
        const auto count = static_cast<int>(rows.size());
        setSubtitle(count == 0 ? tr("Worked and missed, without the breaks")
                               : Wording::dotted({past.next ? tr("The latest %n shift(s)", nullptr, count)
                                                            : tr("%n shift(s)", nullptr, count),
                                                  tr("%1 worked").arg(Wording::duration(total))}));
        setRows(std::move(rows));
    });
}

RecordRow WorkedPage::rowOf(const Shift& shift) const
{
    const auto& city = view().city();
    auto breaks = Cells::span(shift.rested(*shift.endedAt));
    if (shift.breaks.size() > 1)
        breaks.text =
            tr("%1 in %2", "15 min in 2 breaks").arg(breaks.text, localNumber(std::ssize(shift.breaks)));
    return {shift.id.value,
            {{desk().nameOf(shift.courierId)},
             Cells::day(shift.startedAt ? *shift.startedAt : *shift.plannedFrom, city),
             shift.plannedFrom ? Cells::hours(*shift.plannedFrom, *shift.plannedUntil, city) : Cells::none(),
             shift.startedAt ? Cells::hours(*shift.startedAt, *shift.endedAt, city)
                             : RecordCell{tr("Missed"), Tone::Warning, Icon::Alert},
             Cells::span(shift.worked(*shift.endedAt)),
             breaks}};
}

} // namespace tiffin::ui
