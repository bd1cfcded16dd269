#include "ui/forms/eatery_list.h"

#include "core/search_key.h"
#include "hours/opening_hours.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace tiffin::ui {
namespace {

enum EateryColumn { EateryName, EateryAddress, EateryHours };
constexpr int eateryKeyRole = Qt::UserRole;
constexpr int eateryFlaggedRole = Qt::UserRole + 1;

/// Lines cells up with their headings. Padding in a style sheet would draw each check box twice.
class InsetCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme().selected);
        QStyledItemDelegate::paint(painter, inset(option), index);
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        return QStyledItemDelegate::editorEvent(event, model, inset(option), index);
    }

private:
    static QStyleOptionViewItem inset(QStyleOptionViewItem option)
    {
        option.rect = QStyle::visualRect(option.direction, option.rect, option.rect.adjusted(9, 0, 0, 0));
        option.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
        return option;
    }
};

class EateryTree : public QTreeWidget {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QTreeWidget::paintEvent(event);
        if (indexAt({1, 1}).isValid())
            return;
        QPainter painter(viewport());
        paintEmptyState(painter, viewport()->rect(),
                        {Icon::Search, EateryList::tr("No such eatery on the map"),
                         EateryList::tr("One that the map lacks can be added by hand.")});
    }
};

void describeHours(QTreeWidgetItem& item, const QString& text)
{
    const auto hours = hours::OpeningHours::parse(text);
    QStringList lines;
    if (text.isEmpty()) {
        lines << EateryList::tr("None given, so always open");
    } else if (hours) {
        for (const auto& line : hours->summary())
            lines << line.days + u' ' + line.times;
    } else {
        lines << EateryList::tr("Not understood: %1").arg(text) << hours.error().message;
        item.setIcon(EateryHours, themedIcon(Icon::Alert, Tone::Warning));
        item.setData(EateryHours, eateryFlaggedRole, true);
    }
    item.setText(EateryHours, hours ? lines.join("; ") : lines.front());
    item.setToolTip(EateryHours, plainToolTip(lines.join(u'\n')));
}

QTreeWidgetItem* makeEateryItem(const geo::Eatery& eatery)
{
    auto* item = new QTreeWidgetItem({eatery.name, eatery.address});
    item->setCheckState(EateryName, Qt::Unchecked);
    item->setSizeHint(EateryName, {0, 30});
    item->setToolTip(EateryName, plainToolTip(eatery.name));
    describeHours(*item, eatery.openingHours);
    const auto flag =
        item->data(EateryHours, eateryFlaggedRole).toBool() ? item->text(EateryHours) : QString();
    item->setData(EateryName, eateryKeyRole,
                  searchKey(QStringList{eatery.name, eatery.address, eatery.cuisine, flag}.join(u' ')));
    return item;
}

} // namespace

EateryList::EateryList(QWidget* parent)
    : QWidget(parent),
      m_search(new QLineEdit),
      m_list(new EateryTree),
      m_count(new Label({}, TextStyle::Strong)),
      m_hours(mutedLabel())
{
    m_search->setObjectName("eaterySearch");
    m_search->setPlaceholderText(tr("Search by name, street or cuisine; Enter ticks the first"));
    m_search->setAccessibleName(tr("Search the eateries"));
    m_search->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    setFocusProxy(m_search);
    m_list->setObjectName("eateries");
    m_list->setAccessibleName(tr("Restaurants"));
    m_list->setHeaderLabels({tr("Name"), tr("Address"), tr("Opening hours")});
    m_list->setItemDelegate(new InsetCells(m_list));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->resizeSection(EateryName, 230);
    m_list->header()->resizeSection(EateryAddress, 170);
    m_list->header()->setSectionsMovable(false);

    auto* tools = new QHBoxLayout;
    tools->addWidget(m_search, 1);
    for (const auto state : {Qt::Checked, Qt::Unchecked}) {
        auto* button =
            new QPushButton(state == Qt::Checked ? tr("Tick all listed") : tr("Untick all listed"));
        button->setObjectName(state == Qt::Checked ? "tickAll" : "tickNone");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, state] { tickListed(state); });
        tools->addWidget(button);
    }
    auto* figures = new QHBoxLayout;
    figures->addWidget(m_count);
    figures->addStretch();
    figures->addWidget(m_hours);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(tools);
    column->addWidget(m_list, 1);
    column->addLayout(figures);

    connect(m_search, &QLineEdit::textChanged, this, &EateryList::search);
    connect(m_list, &QTreeWidget::itemChanged, this, &EateryList::count);
    onThemeChange(this, [this] { colour(); });
}

void EateryList::setEateries(std::vector<geo::Eatery> eateries)
{
    m_eateries = std::move(eateries);
    std::ranges::stable_sort(m_eateries, [](const geo::Eatery& a, const geo::Eatery& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    QList<QTreeWidgetItem*> items;
    int given = 0;
    int flagged = 0;
    for (const auto& eatery : m_eateries) {
        items.push_back(makeEateryItem(eatery));
        given += eatery.openingHours.isEmpty() ? 0 : 1;
        flagged += items.back()->data(EateryHours, eateryFlaggedRole).toInt();
    }
    m_list->clear();
    m_list->addTopLevelItems(items);
    m_hours->setText(tr("Hours understood: %1 of the %2 that have them").arg(given - flagged).arg(given));
    m_hours->setVisible(given > 0);
    m_search->clear();
    colour();
    count();
}

std::vector<geo::Eatery> EateryList::ticked() const
{
    std::vector<geo::Eatery> chosen;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (m_list->topLevelItem(row)->checkState(EateryName) == Qt::Checked)
            chosen.push_back(m_eateries[static_cast<std::size_t>(row)]);
    }
    return chosen;
}

bool EateryList::eventFilter(QObject*, QEvent* event)
{
    return event->type() == QEvent::KeyPress && takeSearchKey(static_cast<QKeyEvent*>(event)->key());
}

bool EateryList::takeSearchKey(int key)
{
    const bool isEnter = (key == Qt::Key_Return || key == Qt::Key_Enter) && !m_search->text().isEmpty();
    if (!isEnter && key != Qt::Key_Down)
        return false;
    auto* first = *QTreeWidgetItemIterator(m_list, QTreeWidgetItemIterator::NotHidden);
    if (first && isEnter) {
        first->setCheckState(EateryName, Qt::Checked);
        m_search->selectAll();
    } else if (first) {
        m_list->setCurrentItem(first);
        m_list->setFocus();
    }
    return true;
}

void EateryList::search()
{
    const auto words = searchKey(m_search->text()).split(u' ', Qt::SkipEmptyParts);
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        const auto key = m_list->topLevelItem(row)->data(EateryName, eateryKeyRole).toString();
        m_list->setRowHidden(
            row, {}, !std::ranges::all_of(words, [&](const QString& word) { return key.contains(word); }));
    }
}

void EateryList::tickListed(Qt::CheckState state)
{
    {
        const QSignalBlocker quiet(m_list);
        for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
            if (!m_list->isRowHidden(row, {}))
                m_list->topLevelItem(row)->setCheckState(EateryName, state);
        }
    }
    count();
}

void EateryList::colour()
{
    const QSignalBlocker quiet(m_list);
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        auto* item = m_list->topLevelItem(row);
        const bool flagged = item->data(EateryHours, eateryFlaggedRole).toBool();
        item->setForeground(EateryAddress, theme().mutedText);
        item->setForeground(EateryHours, flagged ? theme().ink(Tone::Warning) : theme().mutedText);
    }
}

void EateryList::count()
{
    m_count->setText(tr("%1 of %2 ticked").arg(ticked().size()).arg(m_eateries.size()));
    emit tickedChanged();
}

} // namespace tiffin::ui
