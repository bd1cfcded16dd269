#include "ui/sharing/sharing_page.h"

#include "ui/forms/form_dialog.h"
#include "ui/manage/fields.h"
#include "ui/sharing/copy_field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace tiffin::ui {

SharingPage::SharingPage(Hosting& hosting)
    : FormPage(tr("Sharing"), tr("How phones, screens and other systems reach this computer")),
      m_hosting(hosting),
      m_standing(new Label({}, TextStyle::Title)),
      m_detail(mutedLabel({}, TextStyle::Body)),
      m_facts(new Form),
      m_form(new Form),
      m_refusal(new Label),
      m_stop(addButton("stopSharing", tr("Stop sharing"), Icon::SignalOff)),
      m_share(addButton("share", {}, {}, Variant::Primary)),
      m_refresher(this, 500ms, [this] { showStatus(); })
{
    addFields();
    m_refusal->setObjectName("refusal");
    m_refusal->setWordWrap(true);
    m_refusal->setTone(Tone::Danger);
    m_refusal->hide();
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(820);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(16);
    column->addWidget(makeStatusCard());
    column->addWidget(m_refusal);
    column->addWidget(m_form);
    column->addStretch(1);
    auto* scroll = new QScrollArea;
    scroll->setWidget(sheet);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->viewport()->setAutoFillBackground(false);
    sheet->setAutoFillBackground(false);
    body().addWidget(scroll, 1);
    setFocusProxy(m_protection);

    connect(m_share, &QPushButton::clicked, this, [this] { apply(true); });
    connect(m_publicUrl, &QLineEdit::returnPressed, m_share, &QPushButton::click);
    connect(m_stop, &QPushButton::clicked, this, &SharingPage::askToStop);
    connect(m_protection, &QComboBox::currentIndexChanged, this, &SharingPage::showFieldsOfProtection);
    showFieldsOfProtection();
}

QWidget* SharingPage::makeStatusCard()
{
    m_standing->setObjectName("standing");
    m_detail->setObjectName("detail");
    m_detail->setWordWrap(true);
    m_address = m_facts->addRow(tr("Address"), new CopyField("address", tr("Address")));
    m_fingerprint =
        m_facts->addRow(tr("Fingerprint"), new CopyField("fingerprint", tr("Fingerprint")),
                        tr("The certificate's SHA-256. A console accepts no other once it has paired."));
    m_facts->setLabelWidth(104);
    m_form->setLabelWidth(121);
    auto* card = new QFrame;
    setVariant(card, Variant::Card);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(4);
    column->addWidget(m_standing);
    column->addWidget(m_detail);
    column->addSpacing(6);
    column->addWidget(m_facts);
    return card;
}

void SharingPage::addFields()
{
    m_protection = m_form->addRow(tr("Protection"), new QComboBox);
    m_protection->setObjectName("protection");
    m_protection->addItems(
        {tr("A certificate that Tiffin makes"), tr("My own certificate"), tr("Behind my proxy")});
    m_publicUrl = m_form->addText("publicUrl", tr("Public address"), {},
                                  tr("Pairing links, QR codes and customers' tracking links start with it."));
    m_publicUrl->setPlaceholderText("https://orders.example.com");
    m_port = m_form->addRow(tr("Port"), makeNumberField("port", 1, 65535));
    m_port->setGroupSeparatorShown(false);
    m_certificate = addFileField("certificateFile", tr("Certificate"), tr("A PEM file, with its chain."));
    m_key = addFileField("keyFile", tr("Private key"), tr("A PEM file with no passphrase."));
}

void SharingPage::fillFields(const Sharing& sharing)
{
    m_protection->setCurrentIndex(static_cast<int>(sharing.protection));
    m_publicUrl->setText(sharing.publicUrl.isEmpty() ? m_hosting.nearbyHost() : sharing.publicUrl);
    m_port->setValue(sharing.port);
    m_certificate->setText(sharing.certificateFile);
    m_key->setText(sharing.keyFile);
}

QLineEdit* SharingPage::addFileField(const char* name, const QString& label, const QString& hint)
{
    auto* path = new QLineEdit;
    path->setObjectName(name);
    path->setAccessibleName(label);
    auto* browse = makeFormButton("browse", tr("Choose"), Icon::Folder);
    connect(browse, &QPushButton::clicked, this, [this, path, label] {
        if (const auto file = QFileDialog::getOpenFileName(this, label, path->text()); !file.isEmpty())
            path->setText(file);
    });
    auto* both = new QWidget;
    both->setFocusProxy(path);
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(path, 1);
    row->addWidget(browse);
    m_form->addRow(label, both, hint);
    return path;
}

void SharingPage::showFieldsOfProtection()
{
    const auto protection = static_cast<Protection>(m_protection->currentIndex());
    const std::array advice{
        tr("For your own network. Consoles pin it when they pair; a browser warns about it before it goes "
           "on."),
        tr("For a name that you have a trusted certificate for. Phones on mobile data need this, or a "
           "proxy."),
        tr("Your proxy on this computer speaks HTTPS, and passes calls on to Tiffin's port on 127.0.0.1.")};
    m_form->setHint(m_protection, advice.at(static_cast<std::size_t>(protection)));
    m_form->setHint(m_port, protection == Protection::Proxy ? tr("Where the proxy reaches Tiffin.")
                                                            : tr("This computer's firewall must let it in."));
    for (const auto* file : {m_certificate, m_key})
        m_form->setRowVisible(file->parentWidget(), protection == Protection::OwnCertificate);
}

void SharingPage::showStatus()
{
    m_refresher.markDirty();
    const auto state = m_hosting.state();
    const bool serving = !state.localUrl.isEmpty();
    const bool shared = serving && state.sharing.shared;
    // What was remembered is read a moment after the launch.
    if (!serving && state.fault.isEmpty())
        return;
    if (!std::exchange(m_filled, true))
        fillFields(state.sharing);
    if (!serving) {
        m_standing->setText(tr("Not serving"));
        m_detail->setText(state.fault);
    } else if (shared) {
        m_standing->setText(tr("Shared"));
        m_detail->setText(state.followers > 0 ? tr("%n device(s) connected now.", nullptr, state.followers)
                                              : tr("Nothing is connected yet. Pair devices under Accounts."));
    } else {
        m_standing->setText(tr("Only on this computer"));
        m_detail->setText(tr("Programs here can call it. Share it to let in couriers' phones, restaurants' "
                             "tablets and other consoles."));
    }
    m_standing->setTone(!serving ? Tone::Danger : shared ? std::optional(Tone::Good) : std::nullopt);
    m_facts->setVisible(serving);
    m_address->setText(shared ? state.sharing.publicUrl : state.localUrl);
    m_fingerprint->setText(state.sharing.fingerprint);
    m_facts->setRowVisible(m_fingerprint, shared && !state.sharing.fingerprint.isEmpty());
    m_share->setText(shared ? tr("Apply changes") : tr("Share"));
    m_stop->setText(shared ? tr("Stop sharing") : tr("Serve only here"));
    m_stop->setVisible(shared || !serving || m_port->value() != state.sharing.port);
}

void SharingPage::apply(bool shared)
{
    const Sharing wanted{shared,
                         static_cast<Protection>(m_protection->currentIndex()),
                         m_port->value(),
                         m_publicUrl->text(),
                         m_certificate->text().trimmed(),
                         m_key->text().trimmed()};
    m_refusal->hide();
    m_hosting.apply(wanted, [this, alive = QPointer(this), shared](const Result<>& applied) {
        if (!alive)
            return;
        showStatus();
        if (!applied) {
            m_refusal->setText(applied.error().message);
            return m_refusal->show();
        }
        toast().tell(shared ? tr("The workspace is shared.") : tr("The workspace is only on this computer."));
    });
}

void SharingPage::askToStop()
{
    const auto state = m_hosting.state();
    if (!state.sharing.shared || state.localUrl.isEmpty())
        return apply(false);
    auto* dialog =
        new ConfirmDialog(tr("Stop sharing?"),
                          tr("Phones and screens lose touch, and tracking links stop opening, until "
                             "you share again. Nobody has to pair anew."),
                          tr("Stop sharing"), this);
    connect(dialog, &FormDialog::submitted, this, [this, dialog] {
        dialog->accept();
        apply(false);
    });
    dialog->open();
}

} // namespace tiffin::ui
