#include "ui/restaurant/menu_panel.h"

#include "ui/forms/wrapping_row.h"
#include "ui/restaurant/menu_model.h"
#include "ui/restaurant/restaurant_picker.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScroller>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTableView>

namespace tiffin::ui {
namespace {

constexpr int cellPadding = 12;
constexpr QSize switchSize{36, 20};

bool isOnSale(const QModelIndex& index)
{
    return index.siblingAtColumn(MenuModel::OnSale).data(Qt::CheckStateRole).toInt() == Qt::Checked;
}

Qt::Alignment menuAlignment(int column)
{
    return column >= MenuModel::Stock ? Qt::AlignRight : Qt::AlignLeft;
}

void paintCellRule(QPainter& painter, const QRect& cell)
{
    painter.fillRect(cell.left(), cell.bottom(), cell.width(), 1, theme().line);
}

class MenuHeader : public QHeaderView {
public:
    MenuHeader() : QHeaderView(Qt::Horizontal) { setFixedHeight(32); }

protected:
    void paintSection(QPainter* painter, const QRect& cell, int column) const override
    {
        painter->fillRect(cell, theme().panel);
        paintCellRule(*painter, cell);
        paintText(*painter, cell.adjusted(cellPadding, 0, -cellPadding, 0),
                  model()->headerData(column, Qt::Horizontal).toString(), fontOf(TextStyle::Heading),
                  theme().mutedText, menuAlignment(column));
    }
};

class MenuDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto* table = static_cast<const QTableView*>(parent());
        if (index.row() == table->currentIndex().row() && !table->horizontalHeader()->isHidden())
            painter->fillRect(option.rect, theme().hover);
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintBox(*painter, option.rect.adjusted(2, 3, -2, -4), 6, theme().selected);
        paintCellRule(*painter, option.rect);
        auto room = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        const int column = index.column();
        auto colour =
            column == MenuModel::Name || column == MenuModel::Price ? theme().text : theme().mutedText;
        if (column == MenuModel::OnSale) {
            paintSwitch(*painter, option.direction, room, isOnSale(index));
            const int taken = switchSize.width() + 8;
            room = QStyle::visualRect(option.direction, room, room.adjusted(0, 0, -taken, 0));
            if (!isOnSale(index))
                colour = theme().ink(Tone::Danger);
        }
        const auto font = column == MenuModel::Name ? fontOf(14, QFont::Medium) : fontOf(TextStyle::Body);
        paintText(*painter, room, index.data().toString(), font, colour, menuAlignment(column));
    }

protected:
    /// The panel turns a tap anywhere on the switch's cell into one change.
    bool editorEvent(QEvent* /*event*/, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& /*option*/,
                     const QModelIndex& /*index*/) override
    {
        return false;
    }

private:
    static void paintSwitch(QPainter& painter, Qt::LayoutDirection direction, const QRect& room, bool on)
    {
        const auto track =
            QStyle::alignedRect(direction, Qt::AlignRight | Qt::AlignVCenter, switchSize, room);
        const auto knob = QStyle::alignedRect(direction, on ? Qt::AlignRight : Qt::AlignLeft, {14, 14},
                                              track.adjusted(3, 3, -3, -3));
        paintBox(painter, track, 10, on ? theme().ink(Tone::Good) : theme().edge);
        paintBox(painter, knob, 7, theme().onInk);
    }
};

} // namespace

MenuPanel::MenuPanel(MenuModel& menu, Extent extent, QWidget* parent)
    : QWidget(parent),
      m_extent(extent),
      m_heading(new WrappingRow),
      m_search(new QLineEdit),
      m_table(new QTableView),
      m_matches(new QSortFilterProxyModel(this))
{
    speakPaintedWords(this);
    m_matches->setSourceModel(&menu);
    m_matches->setFilterRole(MenuModel::searchRole);
    connect(m_matches, &QAbstractItemModel::rowsInserted, this, &MenuPanel::showMatches);
    connect(m_matches, &QAbstractItemModel::rowsRemoved, this, &MenuPanel::showMatches);
    m_search->setPlaceholderText(tr("Find a dish"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this,
            [this](const QString& query) { m_matches->setFilterFixedString(searchable(query)); });
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    setFocusProxy(m_search);
    setUpTable();

    m_heading->setContentsMargins(10, 8, 10, 6);
    m_heading->setSpacing(6);
    m_heading->addWidget(m_search, 1);
    if (extent == Extent::Whole) {
        m_search->setMinimumWidth(140);
        m_search->setMaximumWidth(340);
        m_heading->addSpacing(10);
        m_heading->addWidget(mutedLabel(menu.isEditable() ? tr("Tap a name or a price to change it.")
                                                          : tr("Tap a switch to sell a dish out.")),
                             1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 1, 2, 8);
    layout->setSpacing(0);
    layout->addLayout(m_heading);
    layout->addWidget(m_table, 1);
    layout->addStretch();
    showMatches();
}

void MenuPanel::clearSearch()
{
    m_search->clear();
}

void MenuPanel::addTool(QPushButton* button)
{
    m_heading->addWidget(button);
}

void MenuPanel::addDishTool(QPushButton* button, std::function<void(DishId)> act)
{
    addTool(button);
    button->setEnabled(false);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, button,
            [this, button](const QModelIndex& current) {
                button->setEnabled(current.isValid());
                m_table->viewport()->update();
            });
    connect(button, &QPushButton::clicked, this, [this, act = std::move(act)] {
        act({m_table->currentIndex().data(MenuModel::idRole).toLongLong()});
    });
}

bool MenuPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    // An editor passes its own Enter up to the table.
    if ((key != Qt::Key_Space && !enter) || m_table->indexWidget(m_table->currentIndex()))
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    const auto current = m_table->currentIndex();
    if (enter && m_extent == Extent::Whole && current.flags().testFlag(Qt::ItemIsEditable))
        m_table->edit(current);
    else
        toggle(current);
    return true;
}

void MenuPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), 10, theme().panel, theme().line);
    if (m_matches->rowCount() > 0)
        return;
    const EmptyState noMenu{Icon::Receipt, tr("No dishes yet"),
                            tr("Add or import dishes in the Menu tab to sell them.")};
    const EmptyState noMatch{Icon::Search, tr("No dish matches"), tr("Try a part of its name or category.")};
    paintEmptyState(painter, rect(), m_matches->sourceModel()->rowCount() == 0 ? noMenu : noMatch);
}

void MenuPanel::setUpTable()
{
    m_table->setAccessibleName(tr("Dishes"));
    m_table->setHorizontalHeader(new MenuHeader);
    m_table->setItemDelegate(new MenuDelegate(m_table));
    m_table->setModel(m_matches);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(42);
    m_table->installEventFilter(this);
    QScroller::grabGesture(m_table->viewport());

    const bool whole = m_extent == Extent::Whole;
    m_table->setEditTriggers(whole ? QAbstractItemView::EditKeyPressed : QAbstractItemView::NoEditTriggers);
    auto* header = m_table->horizontalHeader();
    header->setVisible(whole);
    header->setDefaultSectionSize(whole ? 140 : 128);
    for (int column = 0; column < MenuModel::ColumnCount; ++column) {
        const bool wordy = column == MenuModel::Name || column == MenuModel::Allergens;
        header->setSectionResizeMode(column, wordy ? QHeaderView::Stretch : QHeaderView::Fixed);
        m_table->setColumnHidden(column, !whole && column != MenuModel::Name && column != MenuModel::OnSale);
    }
    for (const int column : {MenuModel::Category, MenuModel::StationName, MenuModel::Price})
        header->resizeSection(column, 112);
    connect(m_table, &QTableView::clicked, this, [this, whole](const QModelIndex& index) {
        if (index.column() == MenuModel::OnSale)
            toggle(index);
        else if (whole && index.flags().testFlag(Qt::ItemIsEditable))
            m_table->edit(index);
    });
}

void MenuPanel::toggle(const QModelIndex& index)
{
    m_matches->setData(index.siblingAtColumn(MenuModel::OnSale),
                       isOnSale(index) ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

void MenuPanel::showMatches()
{
    m_table->setVisible(m_matches->rowCount() > 0);
    update();
}

} // namespace tiffin::ui
