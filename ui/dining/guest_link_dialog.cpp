#include "ui/dining/guest_link_dialog.h"

#include "protocol/access.h"
#include "protocol/guests.h"
#include "protocol/local_time.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/page.h"
#include "ui/forms/record_table.h"
#include "ui/sharing/copy_field.h"
#include "ui/sharing/qr_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QTimer>

namespace tiffin::ui {
namespace {

class GuestLinkDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(GuestLinkDialog)

public:
    GuestLinkDialog(Client& client, const DiningTable& table, QWidget* parent)
        : FormDialog(tr("Guests at table %1").arg(table.name), tr("Done"), parent),
          m_client(client),
          m_actor(Actor::restaurant(table.restaurantId)),
          m_table(table)
    {
        setObjectName("guestLinkDialog");
        setMinimumWidth(660);
        cancelButton().hide();
        connect(this, &FormDialog::submitted, this, &QDialog::accept);
        layOut();
        addTablets();
        ask(GetPublicAddress{}, [this](const PublicAddress& address) { m_address = address.url; });
        if (table.visitId)
            ask(GetGuestToken{*table.visitId}, [this](const GuestToken& given) { m_token = given.token; });
        // Pairing is no event, so the dialog keeps asking.
        auto* ticks = new QTimer(this);
        ticks->callOnTimeout(this, &GuestLinkDialog::listTablets);
        ticks->start(1s);
        listTablets();
        present();
    }

private:
    template <Message M, class Take>
    void ask(M message, Take take)
    {
        m_client.send(m_actor, std::move(message), this,
                      [this, take](const Result<typename M::Reply>& reply) {
                          reply ? take(*reply) : refuse(reply.error().message);
                          present();
                      });
    }

    void layOut()
    {
        auto* choices = new QHBoxLayout;
        choices->setSpacing(4);
        auto* group = new QButtonGroup(this);
        auto* phones = makeFormButton("forPhones", tr("Their phones"), Icon::Phone, Variant::Segment);
        for (auto* button : {phones, m_forTablet}) {
            button->setCheckable(true);
            group->addButton(button);
            choices->addWidget(button);
        }
        choices->addStretch();
        auto* first = m_table.visitId ? phones : m_forTablet;
        first->setChecked(true);
        QTimer::singleShot(0, first, [first] { first->setFocus(); });
        connect(group, &QButtonGroup::idClicked, this, &GuestLinkDialog::present);

        m_advice->setObjectName("advice");
        m_advice->setWordWrap(true);
        m_codeText->setObjectName("code");
        m_codeText->setFont(fontOf(30, QFont::DemiBold));
        auto* words = new QVBoxLayout;
        words->setSpacing(8);
        words->addLayout(choices);
        for (auto* part : std::initializer_list<QWidget*>{m_advice, m_codeText, m_tablets, m_tabletTools})
            words->addWidget(part);
        words->addStretch();
        words->addWidget(m_link);
        auto* both = new QWidget;
        both->setMinimumHeight(m_qr->height());
        auto* row = new QHBoxLayout(both);
        row->setContentsMargins({});
        row->setSpacing(20);
        row->addLayout(words, 1);
        row->addWidget(m_qr);
        form().addWide(both);
    }

    void addTablets()
    {
        m_tablets->setObjectName("tablets");
        m_tablets->setAccessibleName(tr("Paired tablets"));
        m_tablets->setFixedHeight(104);
        m_tablets->setEmptyState(
            {Icon::Window, tr("No tablet is paired"), tr("Pair one to leave on the table.")});
        auto* pair = makeFormButton("pairTablet", tr("Pair a tablet"), Icon::QrCode);
        auto* tools = new QHBoxLayout(m_tabletTools);
        tools->setContentsMargins({});
        tools->addWidget(pair);
        tools->addWidget(m_unpair);
        tools->addStretch();
        connect(pair, &QPushButton::clicked, this, [this] {
            ask(IssueTabletCode{m_table.id}, [this](const TabletCode& code) { m_code = code; });
        });
        connect(m_tablets, &RecordTable::chosenChanged, this, &GuestLinkDialog::present);
        connect(m_unpair, &QPushButton::clicked, this, [this] {
            ask(RevokeTablet{m_table.id, {m_tablets->chosen().value_or(0)}}, [this](Done) { listTablets(); });
        });
    }

    void listTablets()
    {
        if (!m_client.isConnected())
            return;
        ask(ListTablets{m_table.id}, [this](const std::vector<Tablet>& tablets) {
            std::vector<RecordRow> rows;
            rows.reserve(tablets.size());
            for (const auto& tablet : tablets) {
                const auto at = localTime(m_client.view().city(), tablet.pairedAt);
                rows.push_back({tablet.id.value,
                                {{tr("Tablet %1").arg(tablet.id.value)},
                                 {locale().toString(at, QLocale::ShortFormat), Tone::Neutral}}});
            }
            m_tablets->setRows(std::move(rows));
            if (!tablets.empty() && tablets.back().id > m_newest) {
                m_newest = tablets.back().id;
                m_code.reset();
                m_tablets->choose(m_newest.value);
            }
        });
    }

    /// The link to show, if any, and what to say of it.
    std::pair<QString, QString> offer() const
    {
        const auto city = m_client.view().city().id;
        if (!m_address)
            return {};
        if (m_address->isEmpty()) {
            return {{},
                    tr("This workspace is not shared, so no phone or tablet can reach it. An administrator "
                       "can share it in the Manage view, under Sharing.")};
        }
        if (!m_forTablet->isChecked() && m_token.isEmpty())
            return {{}, tr("Seat a party here first. Each party gets a link of its own.")};
        if (!m_forTablet->isChecked()) {
            return {guestUrl(*m_address, city, m_token),
                    tr("Guests scan this to order, call a waiter and ask for the bill. It follows them to "
                       "another table, and stops working when they have paid.")};
        }
        if (!m_code)
            return {{}, tr("A paired tablet orders for whoever is seated here, and can do nothing else.")};
        return {
            tabletUrl(*m_address, city, m_code->code),
            tr("Scan this with the tablet, or open %1 on it and type the code. It is good once, until %2.")
                .arg(tabletUrl(*m_address, city), Wording::clock(m_code->expiresAt, m_client.view().city()))};
    }

    void present()
    {
        if (m_code && m_code->expiresAt <= m_client.now())
            m_code.reset();
        const auto [link, advice] = offer();
        if (std::exchange(m_shownLink, link) != link) {
            m_qr->setText(link);
            m_link->setText(link);
        }
        const bool tablet = m_forTablet->isChecked();
        m_advice->setText(advice);
        m_qr->setVisible(!link.isEmpty());
        m_link->setVisible(!link.isEmpty());
        m_codeText->setText(m_code ? m_code->code : QString());
        m_codeText->setVisible(tablet && !link.isEmpty());
        m_tablets->setVisible(tablet && link.isEmpty());
        m_tabletTools->setVisible(tablet && link.isEmpty());
        m_unpair->setEnabled(m_tablets->chosen().has_value());
    }

    Client& m_client;
    Actor m_actor;
    DiningTable m_table;
    std::optional<QString> m_address;
    QString m_token;
    std::optional<TabletCode> m_code;
    TabletId m_newest;
    QString m_shownLink;
    QPushButton* m_forTablet =
        makeFormButton("forTablet", tr("The table's tablet"), Icon::Window, Variant::Segment);
    QrView* m_qr = new QrView;
    Label* m_advice = new Label;
    Label* m_codeText = new Label;
    CopyField* m_link = new CopyField("link", tr("Guests' link"));
    RecordTable* m_tablets = new RecordTable({{tr("Tablet")}, {tr("Paired"), 180}});
    QWidget* m_tabletTools = new QWidget;
    QPushButton* m_unpair = makeFormButton("unpairTablet", tr("Unpair"), Icon::Trash);
};

} // namespace

QDialog* openGuestLinkDialog(Client& client, const DiningTable& table, QWidget* parent)
{
    auto* dialog = new GuestLinkDialog(client, table, parent);
    dialog->open();
    return dialog;
}

} // namespace tiffin::ui
