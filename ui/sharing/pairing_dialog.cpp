#include "ui/sharing/pairing_dialog.h"

#include "ui/forms/page.h"
#include "ui/sharing/copy_field.h"
#include "ui/sharing/qr_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QTimer>

namespace tiffin::ui {

template <Message M>
PairingDialog::PairingDialog(Client& client, const QString& title, M command, QWidget* parent)
    : FormDialog(title, tr("Done"), parent),
      m_client(client),
      m_renew([this, command] {
          m_client.send(Actor::administrator(), command, this,
                        [this](const Result<PairingCode>& code) { take(code); });
      }),
      m_choice(new QWidget),
      m_targets(new QButtonGroup(this)),
      m_qr(new QrView),
      m_advice(new Label),
      m_text(new Label),
      m_standing(new Label({}, TextStyle::Strong)),
      m_link(new CopyField("link", tr("Pairing link")))
{
    setObjectName("pairingDialog");
    layOut();
    connect(this, &FormDialog::submitted, this, &QDialog::accept);
    connect(m_targets, &QButtonGroup::idClicked, this, &PairingDialog::present);
    connect(&client, &Client::eventApplied, this, [this](const Event& event) {
        event.forEachPut<Account>([this](const Account& account) { lookForDevice(account); });
    });
    auto* ticks = new QTimer(this);
    ticks->callOnTimeout(this, &PairingDialog::present);
    ticks->start(250ms);
    m_renew();
}

PairingDialog::PairingDialog(Client& client, const Account& account, QWidget* parent)
    : PairingDialog(client, tr("Pair a device for %1").arg(account.name), IssuePairingCode{account.id},
                    parent)
{
}

PairingDialog::PairingDialog(Client& client, const Courier& courier, QWidget* parent)
    : PairingDialog(client, tr("Pair a phone for %1").arg(courier.name), PairCourier{courier.id}, parent)
{
}

PairingDialog::PairingDialog(Client& client, const Restaurant& restaurant, QWidget* parent)
    : PairingDialog(client, tr("Pair a tablet for %1").arg(restaurant.name), PairRestaurant{restaurant.id},
                    parent)
{
}

void PairingDialog::layOut()
{
    setMinimumWidth(620);
    cancelButton().hide();
    auto* renew = addButton(tr("New code"));
    renew->setObjectName("newCode");
    connect(renew, &QPushButton::clicked, this, [this] { m_renew(); });

    auto* choices = new QHBoxLayout(m_choice);
    choices->setContentsMargins({});
    choices->setSpacing(4);
    for (auto* button : {makeFormButton("inBrowser", tr("In a browser"), {}, Variant::Segment),
                         makeFormButton("inTiffin", tr("In Tiffin"), {}, Variant::Segment)}) {
        button->setCheckable(true);
        m_targets->addButton(button, static_cast<int>(m_targets->buttons().size()));
        choices->addWidget(button);
    }
    choices->addStretch();
    m_targets->button(0)->setChecked(true);

    m_advice->setObjectName("advice");
    m_advice->setWordWrap(true);
    m_text->setObjectName("code");
    m_text->setFont(fontOf(34, QFont::DemiBold));
    m_standing->setObjectName("standing");
    auto* words = new QVBoxLayout;
    words->setSpacing(8);
    for (auto* part : std::initializer_list<QWidget*>{m_choice, m_advice, m_text, m_standing})
        words->addWidget(part);
    words->addStretch();
    words->addWidget(m_link);
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(20);
    row->addWidget(m_qr);
    row->addLayout(words, 1);
    form().addWide(both);
    for (auto* part : std::initializer_list<QWidget*>{m_choice, m_qr, m_link})
        part->hide();
}

void PairingDialog::take(const Result<PairingCode>& code)
{
    refuse(code ? QString() : code.error().message);
    if (!code)
        return;
    m_code = *code;
    m_pairedWith.reset();
    m_shownLink.clear();
    present();
}

void PairingDialog::lookForDevice(const Account& account)
{
    if (!m_code || account.id != m_code->accountId)
        return;
    m_client.send(Actor::administrator(), ListKeys{account.id}, this,
                  [this](const Result<std::vector<KeyEntry>>& keys) {
                      if (!keys || keys->empty())
                          return;
                      const auto& newest = keys->front();
                      if (newest.origin == KeyOrigin::Pairing &&
                          newest.madeAt >= m_code->expiresAt - PairingCode::lifetime)
                          m_pairedWith = newest.device;
                      present();
                  });
}

QString PairingDialog::advice(bool forConsole) const
{
    if (m_code->kind == AccountKind::Integration)
        return tr("The other system sends this code to /v1/pair and gets its key.");
    const bool unreachable = !m_code->pageLink && !m_code->consoleLink;
    if (unreachable && !parentWidget()->window()->findChild<QAction*>("showSharing"))
        return tr("Other devices cannot reach this console, so there is no QR code. One appears here in a "
                  "workspace that is shared.");
    if (unreachable)
        return tr(
            "Other devices cannot reach this workspace yet. Share it under Manage, Sharing, and a QR code "
            "appears here. Until then the code works only on this computer, at the address on that page.");
    if (forConsole)
        return tr(
            "On the other computer, start Tiffin, choose to connect to another machine, and paste the link.");
    return tr("Scan the QR code with the camera, or open this address and type the code:\n%1")
        .arg(m_code->pageLink->section(u'#', 0, 0));
}

void PairingDialog::present()
{
    if (!m_code)
        return;
    const bool forConsole = !m_code->pageLink || (m_code->consoleLink && m_targets->checkedId() == 1);
    const auto link = (forConsole ? m_code->consoleLink : m_code->pageLink).value_or(QString());
    const auto left = m_code->expiresAt - m_client.now();
    const bool good = !m_pairedWith && left > 0s;
    if (std::exchange(m_shownLink, link) != link) {
        m_qr->setText(link);
        m_link->setText(link);
    }
    m_choice->setVisible(good && m_code->pageLink && m_code->consoleLink);
    m_qr->setVisible(good && !link.isEmpty());
    m_link->setVisible(good && !link.isEmpty());
    m_text->setText(m_code->code);
    m_text->setTone(good ? std::nullopt : std::optional(Tone::Neutral));
    m_advice->setText(good ? advice(forConsole)
                           : tr("This code is no longer good. Another device needs a new one."));
    if (m_pairedWith)
        m_standing->setText(m_pairedWith->isEmpty() ? tr("Paired") : tr("Paired with %1").arg(*m_pairedWith));
    else
        m_standing->setText(good ? tr("Good once, for %1 more").arg(Wording::stopwatch(left))
                                 : tr("Run out"));
    m_standing->setTone(m_pairedWith ? Tone::Good : good ? Tone::Neutral : Tone::Warning);
}

} // namespace tiffin::ui
