#include "ui/tracking/link_dialog.h"

#include "protocol/access.h"
#include "protocol/tracking.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {

LinkDialog::LinkDialog(Client& client, const Actor& actor, OrderId order, QWidget* parent)
    : Dialog(parent),
      m_title(new Label(tr("Tracking link"), TextStyle::Title)),
      m_status(mutedLabel(tr("Fetching the link…"), TextStyle::Body)),
      m_link(new QLineEdit),
      m_buttons(new QWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_title->text());
    m_status->setObjectName("status");
    m_status->setWordWrap(true);
    m_status->setFixedWidth(480);
    m_link->setObjectName("link");
    m_link->setAccessibleName(m_title->text());
    m_link->setReadOnly(true);
    m_link->hide();
    (new QHBoxLayout(m_buttons))->setContentsMargins({});
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_buttons);
    buttons->addStretch();
    buttons->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->setContentsMargins(20, 18, 20, 18);
    column->setSpacing(12);
    column->addWidget(m_title);
    column->addWidget(m_status);
    column->addWidget(m_link);
    column->addLayout(buttons);
    ask(client, actor, order);
}

void LinkDialog::ask(Client& client, const Actor& actor, OrderId order)
{
    const auto then = [this, &client, actor]<Message M>(M query, const auto& next) {
        client.send(actor, std::move(query), this, [this, next](const Result<typename M::Reply>& reply) {
            reply ? next(*reply) : say(reply.error().message, true);
        });
    };
    then(GetPublicAddress{}, [this, &client, then, order](const PublicAddress& address) {
        if (address.url.isEmpty()) {
            return say(tr("This workspace is not shared yet, so a customer's phone cannot reach it. An "
                          "administrator can share it in the Manage view, under Sharing."),
                       true);
        }
        then(GetTrackingToken{order}, [this, &client, then, order, address](const TrackingToken& tracking) {
            then(GetOrder{order},
                 [this, &client, link = trackingUrl(address.url, tracking.token)](const OrderRecord& record) {
                     present(link, record, Wording::restaurant(record.order.restaurantId, client.view()));
                 });
        });
    });
}

void LinkDialog::present(const QString& link, const OrderRecord& record, const QString& restaurant)
{
    const auto number = Wording::orderNumber(record.order.number);
    m_title->setText(tr("Tracking link for %1").arg(number));
    say(tr("Send it to %1 and to nobody else: it shows where the order is going, and its delivery PIN.")
            .arg(Wording::customer(&record.details)),
        false);
    m_link->setText(link);
    m_link->setCursorPosition(0);
    m_link->show();

    const auto phone = record.details.phone.toLatin1();
    const auto message =
        QUrl::toPercentEncoding(tr("Follow your order %1 from %2: %3").arg(number, restaurant, link));
    addButton("copyLink", tr("Copy link"), themedIconOnInk(Icon::Copy), [this, link] {
        QApplication::clipboard()->setText(link);
        say(tr("The link is copied."), false);
    });
    addButton("sendText", tr("Text message"), themedIcon(Icon::Message),
              [=, this] { openApp(QUrl::fromEncoded("sms:" + phone + "?body=" + message)); });
    addButton("sendWhatsApp", tr("WhatsApp"), themedIcon(Icon::Phone), [=, this] {
        openApp(QUrl::fromEncoded("https://wa.me/" + phone.mid(1) + "?text=" + message));
    });
    auto* copy = m_buttons->findChild<QPushButton*>();
    setVariant(copy, Variant::Primary);
    copy->setDefault(true);
    copy->setFocus();
}

void LinkDialog::addButton(const char* name, const QString& text, const QIcon& icon,
                           std::function<void()> act)
{
    auto* button = new QPushButton(icon, u' ' + text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, std::move(act));
    m_buttons->layout()->addWidget(button);
    button->show();
}

void LinkDialog::openApp(const QUrl& url)
{
    if (QDesktopServices::openUrl(url))
        accept();
    else
        say(tr("No app on this machine opens that kind of message. Copy the link instead."), true);
}

void LinkDialog::say(const QString& text, bool problem)
{
    m_status->setText(text);
    m_status->setTone(problem ? Tone::Warning : Tone::Neutral);
    layout()->activate();
}

} // namespace tiffin::ui
