#include "ui/dining/floor_editor.h"

#include "ui/dining/plan_canvas.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/page.h"
#include "ui/forms/wrapping_row.h"
#include "ui/widgets/label.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabBar>

namespace tiffin::ui {

FloorEditor::FloorEditor(Client& client, QWidget* parent)
    : QWidget(parent),
      m_client(client),
      m_canvas(new PlanCanvas(m_draft)),
      m_areas(new QTabBar),
      m_form(new Form),
      m_summary(mutedLabel()),
      m_toast(new Toast(this))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(makeBar());
    auto* body = new QHBoxLayout;
    body->setSpacing(12);
    body->addWidget(m_canvas, 1);
    body->addWidget(makeSide());
    column->addLayout(body, 1);
    setFocusProxy(m_canvas);

    connect(m_canvas, &PlanCanvas::changed, this, &FloorEditor::present);
    connect(m_areas, &QTabBar::currentChanged, this,
            [this](int index) { showDraft(m_draft.areas().value(index)); });
    connect(m_name, &QLineEdit::textEdited, this, &FloorEditor::takeFields);
    connect(m_seats, &QSpinBox::valueChanged, this, &FloorEditor::takeFields);
    connect(m_shape, &QComboBox::currentIndexChanged, this, &FloorEditor::takeFields);
    connect(m_area, &QComboBox::activated, this, &FloorEditor::takeFields);
    present();
}

QPushButton* FloorEditor::addTool(const char* name, const QString& text, const QKeySequence& key,
                                  void (FloorEditor::*effect)())
{
    auto* button = makeFormButton(name, text);
    button->setToolTip(key.toString(QKeySequence::NativeText));
    connect(button, &QPushButton::clicked, this, effect);
    auto* shortcut = new QAction(this);
    shortcut->setShortcut(key);
    shortcut->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(shortcut, &QAction::triggered, button, &QPushButton::click);
    addAction(shortcut);
    return button;
}

QLayout* FloorEditor::makeBar()
{
    m_areas->setAccessibleName(tr("Areas"));
    m_areas->setExpanding(false);
    m_areas->setUsesScrollButtons(false);
    m_areas->setElideMode(Qt::ElideRight);
    m_rename = addTool("renameArea", tr("Rename area"), {}, &FloorEditor::renameArea);
    m_undo = addTool("undoPlan", tr("Undo"), QKeySequence::Undo, &FloorEditor::undo);
    m_discard = addTool("discardPlan", {}, Qt::Key_Escape, &FloorEditor::discard);
    m_save = addTool("savePlan", tr("Save plan"), QKeySequence::Save, &FloorEditor::save);
    setVariant(m_save, Variant::Primary);
    auto* bar = new WrappingRow;
    bar->addWidget(m_areas);
    bar->addWidget(addTool("addArea", tr("Add area"), {}, &FloorEditor::addArea));
    bar->addWidget(m_rename);
    bar->addStretch(1);
    bar->addWidget(m_summary);
    for (auto* button : {m_undo, m_discard, m_save})
        bar->addWidget(button);
    return bar;
}

QWidget* FloorEditor::makeSide()
{
    m_form->setLabelWidth(52);
    m_name = m_form->addText("tableName", tr("Name"));
    m_name->setMaxLength(dining_limits::tableName);
    m_seats = m_form->addRow(tr("Seats"), new QSpinBox);
    m_seats->setObjectName("tableSeats");
    m_seats->setRange(1, dining_limits::guests);
    m_shape = m_form->addRow(tr("Shape"), new QComboBox);
    m_shape->setObjectName("tableShape");
    m_shape->addItems({tr("Square"), tr("Round")});
    m_area = m_form->addRow(tr("Area"), new QComboBox);
    m_area->setObjectName("tableArea");
    auto* add = addTool("addTable", tr("Add table"), Qt::Key_Insert, &FloorEditor::addTable);
    add->setIcon(themedIcon(Icon::Plus));
    m_remove = addTool("removeTable", tr("Remove table"), Qt::Key_Delete, &FloorEditor::removeTable);
    m_remove->setIcon(themedIcon(Icon::Trash));
    auto* advice =
        mutedLabel(tr("Drag a table to move it, and its corner to resize it. A new table is like the "
                      "chosen one.\n\nThe arrows choose a table, Ctrl with an arrow moves it, and "
                      "Shift with an arrow resizes it. Insert adds one, and Delete removes it."));
    advice->setWordWrap(true);

    auto* parts = new QWidget;
    auto* side = new QFrame;
    setVariant(side, Variant::Card);
    side->setFixedWidth(260);
    (new QVBoxLayout(side))->addWidget(scrollingAround(parts));
    side->layout()->setContentsMargins({});
    parts->setContentsMargins({});
    auto* column = new QVBoxLayout(parts);
    column->setContentsMargins(14, 14, 14, 14);
    column->setSpacing(10);
    for (auto* part : QWidgetList{add, m_form, m_remove, advice})
        column->addWidget(part);
    column->addStretch(1);
    return side;
}

void FloorEditor::setRestaurant(RestaurantId restaurant)
{
    if (std::exchange(m_restaurant, restaurant) != restaurant)
        reload();
}

void FloorEditor::offerWayBack()
{
    m_hasWayBack = true;
    present();
}

void FloorEditor::showEvent(QShowEvent* /*event*/)
{
    if (!m_draft.isChanged())
        reload();
}

void FloorEditor::reload()
{
    m_draft.load(m_client.view(), m_restaurant);
    showDraft(m_canvas->area());
}

void FloorEditor::showDraft(QString area, std::optional<std::size_t> chosen)
{
    const auto areas = m_draft.areas();
    if (chosen)
        area = m_draft.tables()[*chosen].area;
    else if (!areas.contains(area))
        area = areas.value(0, tr("Main room"));
    m_canvas->showArea(area, chosen);
    present();
}

void FloorEditor::present()
{
    const std::array quiet{QSignalBlocker(m_areas), QSignalBlocker(m_seats), QSignalBlocker(m_shape)};
    const auto areas = m_draft.areas();
    while (m_areas->count() > areas.size())
        m_areas->removeTab(0);
    for (int index = 0; index < areas.size(); ++index) {
        if (index == m_areas->count())
            m_areas->addTab({});
        m_areas->setTabText(index, areas[index].isEmpty() ? tr("Unnamed")
                                                          : QString(areas[index]).replace(u'&', "&&"));
    }
    m_areas->setCurrentIndex(static_cast<int>(areas.indexOf(m_canvas->area())));

    const auto chosen = m_canvas->chosen();
    const auto table = chosen ? m_draft.tables()[*chosen] : PlannedTable{.area = m_canvas->area()};
    if (m_name->text() != table.name)
        m_name->setText(table.name);
    m_seats->setValue(table.seats);
    m_shape->setCurrentIndex(static_cast<int>(table.spot.shape));
    m_area->clear();
    m_area->addItems(areas);
    m_area->setCurrentIndex(static_cast<int>(areas.indexOf(table.area)));
    m_form->setEnabled(chosen.has_value());
    m_remove->setEnabled(chosen.has_value());

    int seats = 0;
    for (const auto& each : m_draft.tables())
        seats += each.seats;
    m_summary->setText(Wording::dotted({tr("%n table(s)", nullptr, static_cast<int>(m_draft.tables().size())),
                                        tr("%n seat(s)", nullptr, seats)}));
    const bool changed = m_draft.isChanged();
    m_rename->setEnabled(!areas.isEmpty());
    m_undo->setEnabled(m_draft.canUndo());
    m_discard->setText(changed || !m_hasWayBack ? tr("Discard changes") : tr("Back to the room"));
    m_discard->setEnabled(changed || m_hasWayBack);
    m_save->setEnabled(changed && !m_saving);
}

void FloorEditor::takeFields()
{
    const auto chosen = m_canvas->chosen();
    if (!chosen)
        return;
    m_draft.remember();
    auto& table = m_draft.edit(*chosen);
    table.name = m_name->text();
    table.seats = m_seats->value();
    table.spot.shape = static_cast<TableShape>(m_shape->currentIndex());
    table.area = m_area->currentText();
    showDraft({}, chosen);
}

void FloorEditor::addTable()
{
    const auto chosen = m_canvas->chosen();
    m_draft.remember();
    showDraft({}, m_draft.add(chosen ? m_draft.tables()[*chosen] : PlannedTable{.area = m_canvas->area()}));
    m_canvas->setFocus();
}

void FloorEditor::removeTable()
{
    m_draft.remember();
    m_draft.remove(*m_canvas->chosen());
    m_canvas->setFocus();
    showDraft(m_canvas->area());
}

void FloorEditor::askAreaName(const QString& title, const QString& name, std::function<void(QString)> take)
{
    auto* dialog = new FormDialog(title, title, this);
    auto* field = dialog->form().addText("areaName", tr("Name"), name, tr("Such as Terrace or Upstairs."));
    field->setMaxLength(dining_limits::areaName);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, field, name, take = std::move(take)] {
        const auto typed = field->text().simplified();
        if (!dialog->form().require(field, tr("Give the area a name.")) ||
            !dialog->form().check(typed == name || !m_draft.areas().contains(typed), field,
                                  tr("Another area has that name.")))
            return;
        m_draft.remember();
        take(typed);
        dialog->accept();
    });
    dialog->open();
}

void FloorEditor::addArea()
{
    askAreaName(tr("Add area"), {},
                [this](const QString& name) { showDraft({}, m_draft.add({.area = name})); });
}

void FloorEditor::renameArea()
{
    askAreaName(tr("Rename area"), m_canvas->area(), [this](const QString& name) {
        m_draft.renameArea(m_canvas->area(), name);
        showDraft(name);
    });
}

void FloorEditor::undo()
{
    const auto chosen = m_canvas->chosen();
    m_draft.undo();
    showDraft(m_canvas->area(), chosen && *chosen < m_draft.tables().size() ? chosen : std::nullopt);
}

void FloorEditor::discard()
{
    if (!m_draft.isChanged()) {
        emit finished();
        return;
    }
    auto* question = new ConfirmDialog(tr("Discard the changes to the plan?"),
                                       tr("It goes back to how it was last saved."), tr("Discard"), this);
    connect(question, &FormDialog::submitted, this, [this, question] {
        question->accept();
        reload();
        emit finished();
    });
    question->open();
}

void FloorEditor::save()
{
    m_saving = true;
    present();
    m_client.send(Actor::restaurant(m_restaurant), m_draft.changes(), this,
                  [this](const Result<Done>& reply) {
                      m_saving = false;
                      if (!reply) {
                          present();
                          m_toast->refuse(reply.error());
                          return;
                      }
                      reload();
                      m_toast->tell(tr("The floor plan is saved."));
                      emit finished();
                  });
}

} // namespace tiffin::ui
