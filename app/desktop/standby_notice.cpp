#include "app/desktop/standby_notice.h"

#include "net/remote/remote_client.h"
#include "net/remote/sign_in.h"
#include "ui/connect/saved_pairings.h"
#include "ui/forms/form_dialog.h"
#include "ui/widgets/label.h"

#include <QPushButton>

namespace tiffin::app {

StandbyNotice::StandbyNotice(net::RemoteClient& client)
    : NoticeBar("strangeStandby", ui::Icon::Key, ui::Tone::Warning), m_client(client)
{
    connect(addButton("checkStandby", tr("Check…")), &QPushButton::clicked, this, &StandbyNotice::askToTrust);
    auto* again = new QTimer(this);
    connect(again, &QTimer::timeout, this, &StandbyNotice::checkServers);
    again->start(5min);
    checkServers();
}

void StandbyNotice::checkServers()
{
    const auto& servers = m_client.servers();
    for (std::size_t which = 0; which < servers.size(); ++which) {
        // A pin is replaced only by a new pairing link.
        if (!servers[which].fingerprint.isEmpty() || !servers[which].address.startsWith("https://"))
            continue;
        net::checkCertificateOf(servers, which, this, [this, which](const QString& fingerprint) {
            m_stranger = which;
            m_fingerprint = fingerprint;
            tell(tr("%1 cannot stand in for this console's server until its certificate has been checked.")
                     .arg(m_client.servers()[which].address));
        });
    }
}

void StandbyNotice::askToTrust()
{
    auto* dialog = new ui::ConfirmDialog(
        tr("Trust %1?").arg(m_client.servers()[m_stranger].address),
        tr("Nobody vouches for its certificate. Go on only if tiffin serve there shows this fingerprint:"),
        tr("Trust"), window());
    auto* shown = dialog->addParagraph(ui::legibleFingerprint(m_fingerprint));
    shown->setObjectName("fingerprint");
    shown->setFont(ui::fontOf(ui::TextStyle::Strong));
    connect(dialog, &ui::FormDialog::submitted, this,
            [this, dialog, which = m_stranger, pin = m_fingerprint] {
                m_client.pin(which, pin);
                tell({});
                checkServers();
                if (const auto saved = ui::savePairings(m_client.servers()); !saved)
                    return dialog->refuse(saved.error().message);
                dialog->accept();
            });
    dialog->open();
}

} // namespace tiffin::app
