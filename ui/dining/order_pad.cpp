#include "ui/dining/order_pad.h"

#include "core/local_text.h"
#include "protocol/menu_order.h"
#include "ui/dining/choice_row.h"
#include "ui/dining/dining_words.h"
#include "ui/dining/dish_grid.h"
#include "ui/dining/line_dialog.h"
#include "ui/dining/table_panel.h"
#include "ui/ordering/typed_line.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {
namespace {

bool differOnlyInQuantity(const RoundLine& first, const RoundLine& second)
{
    return std::tie(first.dishId, first.options, first.note, first.seat, first.course) ==
           std::tie(second.dishId, second.options, second.note, second.seat, second.course);
}

} // namespace

OrderPad::OrderPad(QWidget* parent)
    : QWidget(parent),
      m_search(new QLineEdit),
      m_category(new ChoiceRow("category", tr("Category"))),
      m_seat(new ChoiceRow("seat", tr("Seat"))),
      m_course(new ChoiceRow("course", tr("Course"))),
      m_dishes(new DishGrid),
      m_title(new Label({}, TextStyle::Display)),
      m_notes(new Label),
      m_lines(new LineList(
          "roundLines", tr("This round"),
          {Icon::Note, tr("Nothing on the pad yet"), tr("Choose a seat and a course, then tap dishes.")})),
      m_fewer(makeTouchButton("fewerPortions", {})),
      m_more(makeTouchButton("morePortions", {})),
      m_send(makeTouchButton("sendRound", {}, Variant::Primary))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addLayout(makeMenuSide(), 1);
    row->addWidget(makeRoundSide());
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& typed) {
        offerDishes();
        m_dishes->setCurrentRow(typed.isEmpty() ? -1 : 0);
    });
    connect(m_category, &ChoiceRow::changed, this, &OrderPad::offerDishes);
    connect(m_dishes, &QListWidget::clicked, this, [this](const QModelIndex& tile) { take(tile.row()); });
    connect(m_lines, &LineList::opened, this, &OrderPad::editLine);
    connect(m_fewer, &QPushButton::clicked, this, [this] { step(-1); });
    connect(m_more, &QPushButton::clicked, this, [this] { step(1); });
    connect(m_send, &QPushButton::clicked, this, &OrderPad::send);
}

QLayout* OrderPad::makeMenuSide()
{
    m_search->setObjectName("dishSearch");
    m_search->setAccessibleName(tr("Find a dish"));
    m_search->setPlaceholderText(tr("Type a dish, as in: 2 steak, frites, no salt"));
    m_search->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    m_search->setMaxLength(200);
    m_search->setFixedHeight(42);
    m_search->installEventFilter(this);
    m_course->setChoices(courseChoices());
    m_course->setFixedWidth(m_course->widget()->sizeHint().width());

    auto* whom = new QHBoxLayout;
    whom->addWidget(mutedLabel(tr("Seat"), TextStyle::Heading));
    whom->addWidget(m_seat, 1);
    whom->addSpacing(8);
    whom->addWidget(mutedLabel(tr("Course"), TextStyle::Heading));
    whom->addWidget(m_course);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(0, 0, 6, 0);
    top->addLayout(whom);
    top->addWidget(m_search);
    top->addWidget(m_category);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(m_dishes, 1);
    return column;
}

QWidget* OrderPad::makeRoundSide()
{
    m_fewer->setIcon(themedIcon(Icon::Minus));
    m_fewer->setAccessibleName(tr("One portion less"));
    m_more->setIcon(themedIcon(Icon::Plus));
    m_more->setAccessibleName(tr("One portion more"));
    m_notes->setTone(Tone::Warning);
    auto* back = makeTouchButton("leavePad", tr("Back"));
    connect(back, &QPushButton::clicked, this, &OrderPad::left);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    for (auto* button : {back, m_fewer, m_more, m_send}) {
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button, button == m_send ? 1 : 0);
    }
    auto* side = makeSidePanel();
    for (auto* part : QWidgetList{m_title, m_notes, m_lines})
        side->layout()->addWidget(part);
    static_cast<QBoxLayout*>(side->layout())->addLayout(buttons);
    return side;
}

void OrderPad::open(VisitId visit)
{
    m_visit = visit;
    m_search->clear();
    m_seat->choose(0);
    m_course->choose(0);
}

void OrderPad::present(const Party& party, std::vector<const Dish*> menu)
{
    sortAsMenu(menu);
    m_menu.clear();
    m_categories = {tr("All")};
    for (const auto* dish : menu) {
        m_menu.push_back(*dish);
        if (!dish->category.isEmpty() && m_categories.indexOf(dish->category, 1) < 0)
            m_categories << dish->category;
    }
    m_guests = party.visit.guests;
    m_category->setChoices(m_categories);
    m_seat->setChoices(seatChoices(m_guests));
    m_title->setText(Wording::dotted(
        {DiningWords::table(party.visit.tables), tr("Round %1").arg(party.visit.rounds + 1)}));
    m_notes->setText(party.details.notes);
    m_notes->setVisible(!party.details.notes.isEmpty());
    presentRound();
}

const Dish* OrderPad::dishOf(DishId id) const
{
    const auto dish = std::ranges::find(m_menu, id, &Dish::id);
    return dish == m_menu.end() ? nullptr : &*dish;
}

int OrderPad::unsentOf(VisitId visit) const
{
    int portions = 0;
    if (const auto round = m_rounds.find(visit); round != m_rounds.end()) {
        for (const auto& line : round->second)
            portions += line.quantity;
    }
    return portions;
}

int OrderPad::portionsOf(DishId dish) const
{
    int portions = 0;
    if (const auto round = m_rounds.find(m_visit); round != m_rounds.end()) {
        for (const auto& line : round->second)
            portions += line.dishId == dish ? line.quantity : 0;
    }
    return portions;
}

void OrderPad::offerDishes()
{
    const auto typed = m_search->text().trimmed();
    std::vector<const Dish*> menu;
    m_offered.clear();
    for (const auto& dish : m_menu) {
        menu.push_back(&dish);
        if (m_category->chosen() == 0 || dish.category == m_categories.value(m_category->chosen()))
            m_offered.push_back({dish.id});
    }
    if (!typed.isEmpty())
        m_offered = readTypedLine(typed, menu);
    std::vector<DishTile> tiles;
    for (const auto& line : m_offered) {
        const auto& dish = *dishOf(line.itemId);
        const int ordered = portionsOf(dish.id);
        const auto left = dish.stock ? std::optional(std::max(0, *dish.stock - ordered)) : std::nullopt;
        const auto wish = Wording::dotted({localList(line.options), line.note});
        tiles.push_back(
            {dish.id, line.quantity > 1 ? tr("%1× %2").arg(localNumber(line.quantity), dish.name) : dish.name,
             wish.isEmpty() ? localList(dish.allergens) : wish, Wording::money(dish.price),
             dish.isAvailable() ? left : 0, ordered});
    }
    m_dishes->setTiles(std::move(tiles));
}

void OrderPad::presentRound()
{
    std::vector<ListLine> rows;
    std::int64_t key = 0;
    for (const auto& line : lines()) {
        if (key == 0 || lines()[static_cast<std::size_t>(key) - 1].course != line.course)
            rows.push_back({.title = DiningWords::course(line.course)});
        const auto* dish = dishOf(line.dishId);
        rows.push_back({++key, tr("%1×").arg(line.quantity),
                        dish ? dish->name : tr("A dish that is off the menu"), localList(line.options),
                        line.note, line.seat > 0 ? DiningWords::seat(line.seat) : QString()});
        if (!dish || !dish->isAvailable())
            rows.back().chip = Chip{tr("Sold out"), Icon::Slash, Tone::Danger};
    }
    m_lines->setLines(std::move(rows));
    const int portions = unsentOf(m_visit);
    const bool sending = m_sending.contains(m_visit);
    m_send->setText(portions == 0 ? tr("Send")
                    : sending     ? tr("Sending…")
                                  : tr("Send %1").arg(Wording::items(portions)));
    for (auto* button : {m_send, m_fewer, m_more})
        button->setEnabled(portions > 0 && !sending);
    offerDishes();
}

void OrderPad::take(int tile)
{
    if (tile < 0 || tile >= std::ssize(m_offered))
        return;
    const auto wanted = m_offered[static_cast<std::size_t>(tile)];
    const auto dish = *dishOf(wanted.itemId);
    if (!dish.isAvailable() || (dish.stock && *dish.stock < portionsOf(dish.id) + wanted.quantity)) {
        emit troubled(dish.isAvailable()
                          ? tr("There are only %1 of %2.").arg(localNumber(*dish.stock), dish.name)
                          : tr("%1 is sold out.").arg(dish.name));
        return;
    }
    m_search->clear();
    m_search->setFocus();
    m_dishes->setCurrentRow(-1);
    const RoundLine line{dish.id,          std::min(wanted.quantity, dining_limits::portions),
                         wanted.options,   wanted.note,
                         m_seat->chosen(), m_course->chosen()};
    const auto isOpen = [&](const OptionGroup& group) { return chosenFrom(group, wanted) < group.least; };
    if (std::ranges::none_of(dish.optionGroups, isOpen)) {
        add(line);
        return;
    }
    auto* dialog = new LineDialog(dish, line, m_guests, tr("Add"), this);
    connect(dialog, &LineDialog::lineGiven, this, &OrderPad::add);
    dialog->open();
}

void OrderPad::add(const RoundLine& line)
{
    if (m_sending.contains(m_visit)) {
        emit troubled(tr("This round is on its way. Add that to the next."));
        return;
    }
    auto& round = lines();
    auto place = std::ranges::find_if(
        round, [&](const RoundLine& other) { return differOnlyInQuantity(line, other); });
    if (place != round.end())
        place->quantity = std::min(place->quantity + line.quantity, dining_limits::portions);
    else
        place = round.insert(std::ranges::upper_bound(round, line.course, {}, &RoundLine::course), line);
    const auto key = place - round.begin() + 1;
    presentRound();
    m_lines->setCurrentKey(key);
}

void OrderPad::editLine(std::int64_t key)
{
    const auto& line = lines()[static_cast<std::size_t>(key) - 1];
    const auto* dish = dishOf(line.dishId);
    if (!dish || m_sending.contains(m_visit))
        return;
    auto* dialog = new LineDialog(*dish, line, m_guests, tr("Change"), this);
    const auto drop = [this, key] { lines().erase(lines().begin() + key - 1); };
    connect(dialog, &LineDialog::lineGiven, this, [this, drop](const RoundLine& changed) {
        drop();
        add(changed);
    });
    auto* remove = dialog->addButton(tr("Remove"));
    remove->setObjectName("removeLine");
    connect(remove, &QPushButton::clicked, this, [this, drop, dialog] {
        drop();
        presentRound();
        dialog->accept();
    });
    dialog->open();
}

void OrderPad::step(int by)
{
    if (lines().empty() || m_sending.contains(m_visit))
        return;
    const auto key = m_lines->currentKey();
    const auto line = key > 0 ? lines().begin() + key - 1 : std::prev(lines().end());
    line->quantity = std::min(line->quantity + by, dining_limits::portions);
    if (line->quantity <= 0)
        lines().erase(line);
    presentRound();
}

void OrderPad::send()
{
    if (lines().empty() || !m_sending.insert(m_visit).second)
        return;
    m_search->setFocus();
    presentRound();
    emit sendAsked({m_visit, lines()});
}

void OrderPad::conclude(VisitId visit, bool taken)
{
    m_sending.erase(visit);
    if (taken)
        m_rounds.erase(visit);
    presentRound();
}

bool OrderPad::pressWhileTyping(const QKeyEvent& key)
{
    const bool blank = m_search->text().isEmpty();
    const auto direction = directionOf(key.key());
    const bool enter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (enter && !key.modifiers().testFlag(Qt::ControlModifier))
        take(m_dishes->currentRow());
    else if (direction.y() != 0)
        m_dishes->setCurrentRow(
            std::min(std::max(0, m_dishes->currentRow() + direction.y()), m_dishes->count() - 1));
    else if (direction.x() != 0 && blank)
        m_seat->choose(m_seat->chosen() + direction.x());
    else if ((key.key() == Qt::Key_Plus || key.key() == Qt::Key_Minus) && blank)
        step(key.key() == Qt::Key_Plus ? 1 : -1);
    else if (key.key() == Qt::Key_Escape && !blank)
        m_search->clear();
    else
        return false;
    return true;
}

bool OrderPad::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::KeyPress && pressWhileTyping(*static_cast<QKeyEvent*>(event));
}

void OrderPad::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && event->modifiers().testFlag(Qt::ControlModifier))
        send();
    else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp)
        m_course->choose(m_course->chosen() + (key == Qt::Key_PageDown ? 1 : -1));
    else if (key == Qt::Key_Plus || key == Qt::Key_Minus)
        step(key == Qt::Key_Plus ? 1 : -1);
    else if (key == Qt::Key_Delete)
        step(-dining_limits::portions);
    else if (key == Qt::Key_Escape)
        emit left();
    else
        QWidget::keyPressEvent(event);
}

} // namespace tiffin::ui
