#include "ui/restaurant/restaurant_picker.h"

#include "core/search_key.h"
#include "hours/opening_hours.h"
#include "ui/restaurant/live_restaurant.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

namespace tiffin::ui {
namespace {

constexpr int restaurantIdRole = Qt::UserRole;
constexpr int restaurantWordsRole = Qt::UserRole + 1;
constexpr int pickerHeight = 48;
/// The room before the name, for the emblem, and after it, for the chevron.
constexpr int pickerLead = 54;
constexpr int pickerTrail = 36;

} // namespace

QString searchable(const QString& text)
{
    return searchKey(text.simplified());
}

RestaurantPicker::RestaurantPicker(const Client& client, QWidget* parent)
    : QAbstractButton(parent),
      m_client(client),
      m_popup(new QFrame(this, Qt::Popup)),
      m_search(new QLineEdit),
      m_list(new QTreeView),
      m_noMatch(mutedLabel(tr("No restaurant matches. Try a part of its name."))),
      m_restaurants(new QStandardItemModel(0, 3, this)),
      m_matches(new QSortFilterProxyModel(this))
{
    setAccessibleName(tr("Choose a restaurant"));
    // A restaurant's own staff have no other to choose.
    setEnabled(!client.caller().restaurantId);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &RestaurantPicker::openList);

    m_search->setPlaceholderText(tr("Search by name, cuisine or street"));
    m_search->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    setObjectName("restaurantPicker");
    connect(m_search, &QLineEdit::textChanged, this, &RestaurantPicker::narrow);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { pick(m_list->currentIndex()); });

    m_matches->setSourceModel(m_restaurants);
    m_matches->setFilterRole(restaurantWordsRole);
    m_list->setModel(m_matches);
    m_list->setAccessibleName(tr("Restaurants"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(110);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_list, &QTreeView::clicked, this, &RestaurantPicker::pick);

    setVariant(m_popup, Variant::Card);
    auto* layout = new QVBoxLayout(m_popup);
    layout->addWidget(m_search);
    layout->addWidget(m_noMatch);
    layout->addWidget(m_list, 1);
}

void RestaurantPicker::present(const Restaurant& restaurant)
{
    const auto detail = Wording::dotted({restaurant.cuisine, restaurant.address});
    if (restaurant.name == m_name && detail == m_detail)
        return;
    m_name = restaurant.name;
    m_detail = detail;
    setAccessibleDescription(Wording::dotted({m_name, m_detail}));
    setToolTip(plainToolTip(m_name));
    updateGeometry();
    update();
}

QSize RestaurantPicker::sizeHint() const
{
    const int words = std::max(QFontMetrics(fontOf(TextStyle::Title)).horizontalAdvance(m_name),
                               QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(m_detail));
    return {pickerLead + std::clamp(words, 160, 340) + pickerTrail, pickerHeight};
}

QSize RestaurantPicker::minimumSizeHint() const
{
    return {pickerLead + 100 + pickerTrail, pickerHeight};
}

bool RestaurantPicker::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    QCoreApplication::sendEvent(m_list, event);
    announce(this, m_list->currentIndex().data().toString());
    return true;
}

void RestaurantPicker::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const auto part = [this](int left, int top, int width, int height) {
        return QStyle::visualRect(layoutDirection(), rect(), {left, top, width, height});
    };
    const auto accent = theme().ink(Tone::Accent);
    paintBox(painter, rect(), 8, isEnabled() && underMouse() ? theme().hover : theme().panel,
             hasFocus() ? accent : theme().line);
    paintBox(painter, part(7, 7, 34, 34), 6, theme().wash(Tone::Accent));
    paintIcon(painter, Icon::Restaurant, part(14, 14, 20, 20), accent);
    if (isEnabled())
        paintIcon(painter, Icon::ChevronDown, part(width() - 28, 15, 18, 18), theme().mutedText);
    const int room = width() - pickerLead - pickerTrail;
    paintText(painter, part(pickerLead, m_detail.isEmpty() ? 13 : 5, room, 22), m_name,
              fontOf(TextStyle::Title), theme().text);
    paintText(painter, part(pickerLead, 26, room, 16), m_detail, fontOf(TextStyle::Small), theme().mutedText);
}

void RestaurantPicker::openList()
{
    m_search->clear();
    fillList();
    narrow({});
    m_popup->resize(520, 440);
    m_popup->move(mapToGlobal(QPoint(isLeftToRight() ? 0 : width() - m_popup->width(), height() + 4)));
    m_popup->show();
    m_search->setFocus();
}

void RestaurantPicker::fillList()
{
    const auto counts = liveOrderCounts(m_client.view());
    std::vector<const Restaurant*> restaurants;
    for (const auto& restaurant : m_client.view().restaurants())
        restaurants.push_back(&restaurant);
    std::ranges::stable_sort(restaurants, std::greater{},
                             [&](const auto* one) { return counts.at(one->id); });

    const hours::CityHours hours(m_client.view().city());
    m_restaurants->setRowCount(0);
    for (const auto* restaurant : restaurants) {
        auto* name = new QStandardItem(restaurant->name.simplified());
        name->setData(QVariant::fromValue(restaurant->id.value), restaurantIdRole);
        name->setData(searchable(restaurant->name + ' ' + restaurant->cuisine + ' ' + restaurant->address),
                      restaurantWordsRole);
        name->setSizeHint({0, 34});
        auto* cuisine = new QStandardItem(restaurant->cuisine.simplified());
        const auto state = hours.state(*restaurant, m_client.now());
        const int count = counts.at(restaurant->id);
        auto* load = new QStandardItem(state == hours::Availability::Paused ? tr("Paused")
                                       : state == hours::Availability::Closed && count == 0
                                           ? tr("Closed")
                                           : tr("%n order(s)", nullptr, count));
        load->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        for (auto* item : {cuisine, load})
            item->setForeground(theme().mutedText);
        m_restaurants->appendRow({name, cuisine, load});
    }
}

void RestaurantPicker::narrow(const QString& query)
{
    m_matches->setFilterFixedString(searchable(query));
    m_list->setCurrentIndex(m_matches->index(0, 0));
    m_noMatch->setVisible(m_matches->rowCount() == 0);
}

void RestaurantPicker::pick(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    m_popup->hide();
    emit picked({index.siblingAtColumn(0).data(restaurantIdRole).toLongLong()});
}

} // namespace tiffin::ui
