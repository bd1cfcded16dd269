#include "ui/fleet/fleet_page.h"

#include "ui/widgets/label.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace tiffin::ui {

FleetPage::FleetPage(Desk& desk, const char* name, const QString& title, const QString& searchPrompt,
                     std::vector<RecordColumn> columns)
    : FormPage(title, {}),
      m_desk(desk),
      m_list(new ListPanel(name, searchPrompt, std::move(columns))),
      m_middle(new QHBoxLayout),
      m_keys(mutedLabel())
{
    m_middle->setSpacing(14);
    m_middle->addWidget(m_list, 1);
    body().addLayout(m_middle, 1);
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

void FleetPage::addTool(const Tool& tool, const std::function<void()>& act, Variant variant)
{
    makeAction(tool, addButton(tool.name, tool.verb, tool.icon, variant), act);
}

QAction* FleetPage::addRowTool(const Tool& tool, ListPanel::RowAction act,
                               std::function<bool(std::int64_t)> applies)
{
    auto* button = makeFormButton(tool.name, tool.verb, tool.icon);
    m_list->addTool(button);
    auto* action = makeAction(tool, button, [this, act = std::move(act), applies] {
        // The row may have changed since the action was enabled.
        if (const auto id = table().chosen(); id && (!applies || applies(*id)))
            act(*id);
    });
    action->setEnabled(false);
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
    const bool wasEmpty = table().records().total() == 0;
    table().setRows(std::move(rows));
    if (wasEmpty && table().records().rowCount() > 0)
        table().choose(table().records().idAt(0));
    enableTools();
}

void FleetPage::openDialog(QDialog* dialog)
{
    connect(dialog, &QDialog::finished, &m_desk, &Desk::acted);
    dialog->open();
}

void FleetPage::showEvent(QShowEvent*)
{
    refresh();
}

QAction* FleetPage::makeAction(const Tool& tool, QPushButton* button, const std::function<void()>& act)
{
    auto* action = new QAction(themedIcon(tool.icon), tool.text, this);
    action->setObjectName(tool.name);
    action->setShortcut(tool.key);
    action->setAutoRepeat(false);
    addAction(action);
    connect(action, &QAction::triggered, this, [this, act] {
        if (!isVisible())
            emit wanted();
        act();
    });

    const auto key = tool.key.toString(QKeySequence::NativeText);
    button->setObjectName(action->objectName() + "Button");
    button->setToolTip(tr("%1 (%2)").arg(tool.text, key));
    // A button that disables itself would pass the keyboard on to its neighbour.
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    m_keyHints.insert(m_keyHints.size() - 2, key + u' ' + tool.verb);
    m_keys->setText(m_keyHints.join("     "));
    return action;
}

void FleetPage::enableTools()
{
    const auto id = table().chosen();
    for (const auto& [action, applies] : m_rowTools)
        action->setEnabled(id && (!applies || applies(*id)));
}

} // namespace tiffin::ui
