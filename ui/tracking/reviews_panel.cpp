#include "ui/tracking/reviews_panel.h"

#include "protocol/local_time.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace tiffin::ui {

ReviewsPanel::ReviewsPanel(Client& client, QWidget* parent)
    : QScrollArea(parent),
      m_client(client),
      m_summary(new Label({}, TextStyle::Display)),
      m_cards(new QVBoxLayout),
      m_older(new QPushButton(tr("Show older reviews")))
{
    setObjectName("reviews");
    setAccessibleName(tr("Reviews"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setAlignment(Qt::AlignHCenter);
    m_summary->setWordWrap(true);
    m_cards->setSpacing(8);
    m_older->setObjectName("olderReviews");
    m_older->hide();

    auto* list = new QWidget;
    list->setMaximumWidth(760);
    auto* column = new QVBoxLayout(list);
    column->setSpacing(12);
    column->addWidget(m_summary);
    column->addLayout(m_cards);
    column->addWidget(m_older, 0, Qt::AlignHCenter);
    column->addStretch();
    setWidget(list);
    list->setAutoFillBackground(false);

    connect(m_older, &QPushButton::clicked, this, [this] { askFrom(m_next); });
    // No row says that a comment was erased.
    connect(&client, &Client::eventApplied, this, [this](const Event& event) {
        if (event.kind == EraseCustomer::info.name)
            m_restaurant = {};
    });
}

QString ReviewsPanel::averageOf(const Restaurant& restaurant)
{
    const auto count = restaurant.ratingCount;
    return count == 0 ? QString()
                      : QLocale().toString(static_cast<double>(restaurant.ratingSum) / count, 'f', 1);
}

void ReviewsPanel::present(const Restaurant& restaurant)
{
    if (!isVisible() || (restaurant.id == m_restaurant && restaurant.ratingCount == m_count))
        return;
    m_restaurant = restaurant.id;
    m_count = restaurant.ratingCount;
    m_summary->setText(
        m_count == 0 ? QString()
                     : tr("%1 out of 5, from %n review(s)", nullptr, m_count).arg(averageOf(restaurant)));
    take({}, true);
    askFrom({});
}

void ReviewsPanel::askFrom(const std::optional<QString>& cursor)
{
    m_client.send(Actor::restaurant(m_restaurant),
                  ListReviews{.restaurantId = m_restaurant, .cursor = cursor}, this,
                  [this, question = ++m_questions, first = !cursor](const Result<Paged<Review>>& page) {
                      if (question != m_questions)
                          return;
                      if (page)
                          take(*page, first);
                      else
                          m_summary->setText(page.error().message);
                  });
}

void ReviewsPanel::take(const Paged<Review>& page, bool first)
{
    while (first && m_cards->count() > 0)
        delete m_cards->itemAt(0)->widget();
    for (const auto& review : page.items)
        m_cards->addWidget(makeCard(review));
    m_next = page.next;
    m_older->setVisible(m_next.has_value());
    viewport()->update();
}

QWidget* ReviewsPanel::makeCard(const Review& review) const
{
    auto* stars =
        new Label(QString(review.rating, u'★') + QString(5 - review.rating, u'☆'), TextStyle::Title);
    stars->setTone(review.rating <= 2 ? Tone::Danger : Tone::Warning);
    stars->setAccessibleName(tr("%1 out of 5").arg(review.rating));
    const auto& city = m_client.view().city();
    const auto at = localTime(city, review.at);
    auto* head = new QHBoxLayout;
    head->addWidget(stars);
    head->addStretch();
    head->addWidget(mutedLabel(Wording::dotted({Wording::orderNumber(review.orderNumber),
                                                QLocale().toString(at.date(), QLocale::ShortFormat),
                                                Wording::clock(review.at, city)})));

    auto* card = new QFrame;
    setVariant(card, Variant::Card);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 10, 14, 12);
    column->addLayout(head);
    if (!review.comment.isEmpty()) {
        auto* comment = new Label(review.comment);
        comment->setWordWrap(true);
        column->addWidget(comment);
    }
    return card;
}

void ReviewsPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (m_count > 0)
        return;
    QPainter painter(viewport());
    paintEmptyState(
        painter, viewport()->rect(),
        {Icon::Star, tr("No reviews yet"),
         tr("Send customers their tracking link. It asks for a review once the order is delivered.")});
}

} // namespace tiffin::ui
