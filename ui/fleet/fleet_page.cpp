#include "ui/fleet/fleet_page.h"

#include "ui/widgets/label.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/selection.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QShortcut>

namespace tiffin::ui {

FleetPage::FleetPage(Desk& desk, const char* name, const QString& title, const QString& searchPrompt,
                     std::vector<RecordColumn> columns)
    : FormPage(title, {}),
      m_desk(desk),
      m_list(new ListPanel(name, searchPrompt, std::move(columns))),
      m_content(new QWidget),
      m_withheld(mutedLabel({}, TextStyle::Title)),
      m_middle(new QHBoxLayout(m_content)),
      m_keys(mutedLabel())
{
    m_middle->setSpacing(14);
    m_middle->addWidget(m_list, 1);
    m_middle->setContentsMargins({});
    m_withheld->setObjectName("withheld");
    m_withheld->setAlignment(Qt::AlignCenter);
    m_withheld->hide();
    body().addWidget(m_content, 1);
    body().addWidget(m_withheld, 1);
    body().addWidget(m_keys);
    m_list->searchInPlace();
    setFocusProxy(&table());
    connect(&table(), &RecordTable::chosenChanged, this, &FleetPage::enableTools);

    const QKeySequence filter(Qt::CTRL | Qt::Key_L);
    new QShortcut(filter, this, [this] {
        m_list->search().setFocus();
        m_list->search().selectAll();
    });
    m_keyHints << tr("%1 Filter").arg(filter.toString(QKeySequence::NativeText))
               << tr("%1 Next page")
                      .arg(QKeySequence(Qt::CTRL | Qt::Key_PageDown).toString(QKeySequence::NativeText));
    m_keys->setText(m_keyHints.join("     "));

    // A row for each courier takes long to make in a large fleet.
    const auto interval = std::max<Millis>(400ms, Millis(desk.view().couriers().size() / 2));
    desk.keepFresh(this, interval, [this] {
        if (isVisible())
            refresh();
    });
}

void FleetPage::shareSelection(Rows rows)
{
    m_rows = rows;
    connect(&table(), &RecordTable::chosenChanged, this, &FleetPage::selectChosen);
    connect(&m_desk.selection(), &Selection::changed, this, [this] {
        if (const auto id = selectedRow(); id && isVisible())
            table().choose(*id);
    });
}

std::optional<std::int64_t> FleetPage::selectedRow() const
{
    const auto& selection = m_desk.selection();
    if (m_rows == Rows::Couriers && selection.courier())
        return selection.courier()->value;
    if (m_rows == Rows::Orders && selection.orders().size() == 1)
        return selection.orders().front().value;
    return std::nullopt;
}

void FleetPage::selectChosen()
{
    const auto id = table().chosen();
    if (m_choosing || !id || id == selectedRow())
        return;
    if (m_rows == Rows::Orders)
        m_desk.selection().selectOrder({*id});
    else if (courierOf(*id))
        m_desk.selection().selectCourier({*id});
}

void FleetPage::addTool(const Tool& tool, const std::function<void()>& act, Variant variant)
{
    makeAction(tool, addButton(tool.name, tool.verb, tool.icon, variant), [this, act] {
        if (!isVisible())
            emit wanted();
        act();
    });
}

QAction* FleetPage::addRowTool(const Tool& tool, ListPanel::RowAction act,
                               std::function<bool(std::int64_t)> applies)
{
    auto* button = makeFormButton(tool.name, tool.verb, tool.icon);
    m_list->addTool(button);
    auto* action = makeAction(tool, button, [this, name = tool.name, act = std::move(act), applies] {
        if (!isVisible()) {
            m_asked = findChild<QAction*>(name);
            emit wanted();
            return;
        }
        // The row may have changed since the action was enabled.
        if (const auto id = table().chosen(); id && (!applies || applies(*id)))
            act(*id);
    });
    m_rowTools.emplace_back(action, std::move(applies));
    return action;
}

void FleetPage::openWith(QAction* action)
{
    connect(&table(), &RecordTable::opened, action, &QAction::trigger);
}

void FleetPage::addAside(QWidget* aside)
{
    m_middle->addWidget(aside);
}

void FleetPage::setRows(std::vector<RecordRow> rows)
{
    withhold({});
    const bool wasEmpty = table().records().total() == 0;
    const auto selected = std::exchange(m_arriving, false) ? selectedRow() : std::nullopt;
    const bool found = selected && std::ranges::count(rows, *selected, &RecordRow::id) > 0;
    {
        const QScopedValueRollback choosing(m_choosing, true);
        table().setRows(std::move(rows));
        if (found)
            m_list->reveal(*selected);
        else if (wasEmpty && table().records().rowCount() > 0)
            table().choose(table().records().idAt(0));
    }
    enableTools();
    if (auto* asked = std::exchange(m_asked, nullptr))
        finishAsked(*asked, found);
}

void FleetPage::refuseQuery(const Error& error)
{
    m_desk.client().isRewound() ? withhold(error.message) : toast().refuse(error);
}

void FleetPage::withhold(const QString& reason)
{
    const bool withheld = !reason.isEmpty();
    if (withheld)
        setSubtitle({});
    m_withheld->setText(reason);
    m_withheld->setVisible(withheld);
    m_content->setHidden(withheld);
}

void FleetPage::finishAsked(QAction& action, bool rowIsSelected)
{
    if (rowIsSelected && action.isEnabled())
        action.trigger();
    else if (rowIsSelected)
        toast().tell(tr("That does not apply to this row."), Tone::Info);
    else
        toast().tell(
            tr("Choose a row, and press %1.").arg(action.shortcut().toString(QKeySequence::NativeText)),
            Tone::Info);
}

void FleetPage::openDialog(QDialog* dialog)
{
    connect(dialog, &QDialog::finished, &m_desk, &Desk::acted);
    dialog->open();
}

void FleetPage::showEvent(QShowEvent*)
{
    m_arriving = true;
    enableTools();
    refresh();
}

void FleetPage::hideEvent(QHideEvent*)
{
    m_asked = nullptr;
    enableTools();
}

QAction* FleetPage::makeAction(const Tool& tool, QPushButton* button, const std::function<void()>& act)
{
    auto* action = new QAction(themedIcon(tool.icon), tool.text, this);
    action->setObjectName(tool.name);
    action->setShortcut(tool.key);
    action->setAutoRepeat(false);
    addAction(action);
    connect(action, &QAction::triggered, this, act);

    const auto key = tool.key.toString(QKeySequence::NativeText);
    button->setObjectName(action->objectName() + "Button");
    button->setToolTip(tr("%1 (%2)").arg(tool.text, key));
    // A button that disables itself would pass the keyboard on to its neighbour.
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    lockInThePast(m_desk.client(), action);
    m_keyHints.insert(m_keyHints.size() - 2, key + u' ' + tool.verb);
    m_keys->setText(m_keyHints.join("     "));
    return action;
}

void FleetPage::enableTools()
{
    const auto id = table().chosen();
    for (const auto& [action, applies] : m_rowTools)
        action->setEnabled(!isVisible() || (id && (!applies || applies(*id))));
}

} // namespace tiffin::ui
