#include "ui/tracking/reviews_panel.h"

#include "protocol/local_time.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/page.h"
#include "ui/tracking/order_steps.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/label.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

namespace tiffin::ui {

ReviewsPanel::ReviewsPanel(Client& client, QWidget* parent)
    : QScrollArea(parent),
      m_client(client),
      m_summary(new Label({}, TextStyle::Display)),
      m_cards(new QVBoxLayout),
      m_older(new QPushButton(tr("Show older reviews")))
{
    speakPaintedWords(this);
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
    list->setMaximumWidth(1180);
    auto* column = new QVBoxLayout(list);
    column->setSpacing(12);
    column->addWidget(m_summary);
    column->addLayout(m_cards);
    column->addWidget(m_older, 0, Qt::AlignHCenter);
    column->addStretch();
    setWidget(list);
    list->setAutoFillBackground(false);

    connect(m_older, &QPushButton::clicked, this, [this] { askFrom(m_next); });
    // No row says that a comment was erased, and no event that one was edited.
    connect(&client, &Client::eventApplied, this, [this](const Event& event) {
        if (event.kind == EraseCustomer::info.name)
            m_sum = -1;
    });
    auto* looks = new QTimer(this);
    looks->callOnTimeout(this, [this] { m_sum = -1; });
    looks->start(20s);
}

QString ReviewsPanel::averageOf(const Restaurant& restaurant)
{
    const auto count = restaurant.ratingCount;
    return count == 0 ? QString()
                      : QLocale().toString(static_cast<double>(restaurant.ratingSum) / count, 'f', 1);
}

void ReviewsPanel::present(const Restaurant& restaurant)
{
    if (!isVisible() ||
        (restaurant.id == m_restaurant && restaurant.ratingCount == m_count && restaurant.ratingSum == m_sum))
        return;
    m_sum = restaurant.ratingSum;
    m_count = restaurant.ratingCount;
    m_summary->setText(
        m_count == 0 ? QString()
                     : tr("%1 out of 5, from %n review(s)", nullptr, m_count).arg(averageOf(restaurant)));
    if (std::exchange(m_restaurant, restaurant.id) != restaurant.id)
        take({}, true);
    askFrom({});
}

void ReviewsPanel::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    m_sum = -1;
}

void ReviewsPanel::askFrom(const std::optional<QString>& cursor)
{
    ListReviewedOrders query{.restaurantId = m_restaurant, .cursor = cursor};
    // Asking afresh keeps the reader's place among the older ones.
    if (!cursor)
        query.limit = std::clamp(static_cast<int>(m_shown.size()), query.limit, 200);
    m_client.send(
        Actor::restaurant(m_restaurant), query, this,
        [this, question = ++m_questions, first = !cursor](const Result<Paged<ReviewedOrder>>& page) {
            if (question != m_questions)
                return;
            if (page)
                take(*page, first);
            else
                m_summary->setText(page.error().message);
        });
}

void ReviewsPanel::take(const Paged<ReviewedOrder>& page, bool first)
{
    m_next = page.next;
    m_older->setVisible(m_next.has_value());
    viewport()->update();
    const auto isSame = [](const Review& shown, const ReviewedOrder& order) {
        return shown.id == order.review.id && shown.rating == order.review.rating &&
               shown.comment == order.review.comment;
    };
    if (first && std::ranges::equal(m_shown, page.items, isSame))
        return;
    for (; first && !m_shown.empty(); m_shown.pop_back())
        delete m_cards->itemAt(0)->widget();
    for (const auto& order : page.items) {
        m_cards->addWidget(makeCard(order));
        m_shown.push_back(order.review);
    }
}

QWidget* ReviewsPanel::makeCard(const ReviewedOrder& order)
{
    const auto& review = order.review;
    auto* stars =
        new Label(QString(review.rating, u'★') + QString(5 - review.rating, u'☆'), TextStyle::Title);
    // In a heavier weight an empty star's outline all but fills it.
    stars->setFont(fontOf(20));
    stars->setTone(review.rating <= 2 ? Tone::Danger : Tone::Warning);
    stars->setAccessibleName(tr("%1 out of 5").arg(review.rating));
    const auto& city = m_client.view().city();
    const auto edited = review.editedBy == Role::Customer ? tr("edited") : tr("edited by staff");
    auto* head = new QHBoxLayout;
    head->setSpacing(10);
    head->addWidget(stars);
    head->addWidget(mutedLabel(Wording::dotted(
                        {Wording::orderNumber(review.orderNumber),
                         QLocale().toString(localTime(city, review.at).date(), QLocale::ShortFormat),
                         Wording::clock(review.at, city), review.editedBy ? edited : QString()})),
                    1);
    auto* comment =
        review.comment.isEmpty() ? mutedLabel(tr("No comment"), TextStyle::Body) : new Label(review.comment);
    comment->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->addLayout(head);
    words->addWidget(comment);
    comment->setAlignment(Qt::AlignTop);

    auto* card = new QFrame;
    setVariant(card, Variant::Card);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(14, 10, 10, 10);
    row->setSpacing(8);
    row->addLayout(words, 1);
    row->addWidget(new OrderSteps(order, city), 1, Qt::AlignTop);
    if (const auto kind = m_client.caller().kind;
        kind == AccountKind::Administrator || kind == AccountKind::Dispatcher)
        addModeration(*row, review);
    return card;
}

void ReviewsPanel::addModeration(QBoxLayout& row, const Review& review)
{
    const auto number = Wording::orderNumber(review.orderNumber);
    const auto addTool = [&](const char* name, Icon icon, const QString& says, auto act) {
        auto* button = makeFormButton(name, {}, icon, Variant::Quiet);
        button->setAccessibleName(says);
        button->setToolTip(says);
        connect(button, &QPushButton::clicked, this, std::move(act));
        lockInThePast(m_client, button);
        row.addWidget(button);
    };
    addTool("editReview", Icon::Edit, tr("Edit the comment on %1").arg(number), [this, review, number] {
        auto* dialog = new FormDialog(tr("Edit the comment on %1").arg(number), tr("Save"), this);
        dialog->addParagraph(
            tr("Take out abuse or personal details. The rating stays, and the customer cannot edit "
               "the review afterwards."));
        auto* comment = dialog->form().addRow(tr("Comment"), new QPlainTextEdit(review.comment));
        comment->setObjectName("comment");
        comment->setTabChangesFocus(true);
        connect(dialog, &FormDialog::submitted, this, [this, dialog, comment, order = review.orderId] {
            dialog->send(m_client, Actor::dispatcher(), EditReview{order, {}, comment->toPlainText()},
                         [this](Done) { askFrom({}); });
        });
        dialog->open();
    });
    addTool("removeReview", Icon::Trash, tr("Remove the review of %1").arg(number), [this, review, number] {
        auto* dialog = new ConfirmDialog(
            tr("Remove the review of %1?").arg(number),
            tr("It leaves the restaurant's rating at once, and the order cannot be reviewed again."),
            tr("Remove"), this);
        connect(dialog, &FormDialog::submitted, this, [this, dialog, order = review.orderId] {
            dialog->send(m_client, Actor::dispatcher(), RemoveReview{order});
        });
        dialog->open();
    });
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
