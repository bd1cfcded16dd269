#include "ui/manage/settings_page.h"

#include "client/client.h"
#include "ui/manage/city_dialog.h"
#include "ui/manage/settings_form.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>

namespace tiffin::ui {

SettingsPage::SettingsPage(Client& client)
    : FormPage(tr("Settings"), {}),
      m_client(client),
      m_form(new SettingsForm(client.view().city().currency)),
      m_scroll(new QScrollArea),
      m_editCity(addButton("editCity", tr("Edit the city"), Icon::Edit)),
      m_discard(addButton("discardSettings", tr("Discard changes"), Icon::Undo)),
      m_save(addButton("saveSettings", tr("Save"), {}, Variant::Primary))
{
    m_form->setMaximumWidth(820);
    m_form->setContentsMargins(0, 4, 12, 12);
    m_scroll->setWidget(m_form);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->viewport()->setAutoFillBackground(false);
    m_form->setAutoFillBackground(false);
    body().addWidget(m_scroll, 1);
    setFocusProxy(m_form->findChild<QWidget*>("deliveryFee"));
    m_save->setShortcut(QKeySequence::Save);
    m_save->setToolTip(m_save->shortcut().toString(QKeySequence::NativeText));

    connect(m_form, &SettingsForm::edited, this, &SettingsPage::showEdited);
    connect(m_editCity, &QPushButton::clicked, this, [this] { (new CityDialog(m_client, this))->open(); });
    connect(m_discard, &QPushButton::clicked, this, &SettingsPage::load);
    connect(m_save, &QPushButton::clicked, this, &SettingsPage::save);
    connect(&client, &Client::viewReset, this, &SettingsPage::follow);
    connect(&client, &Client::eventApplied, this,
            [this](const Event& event) { event.forEachPut<City>([this](const City&) { follow(); }); });
    load();
}

void SettingsPage::load()
{
    m_form->load(m_client.view().city().settings);
    showEdited();
}

void SettingsPage::follow()
{
    if (!m_form->isEdited())
        load();
}

void SettingsPage::showEdited()
{
    const auto& city = m_client.view().city();
    const bool edited = m_form->isEdited();
    m_discard->setEnabled(edited);
    m_save->setEnabled(edited);
    setSubtitle(edited ? tr("Your changes take effect once you save them.")
                       : Wording::dotted({city.name, city.timeZone, city.currency.code()}));
}

void SettingsPage::save()
{
    const auto wanted = m_form->applyTo(m_client.view().city().settings);
    if (!wanted)
        return m_scroll->ensureWidgetVisible(m_form->focusWidget());
    m_client.send(Actor::administrator(), ChangeSettings{*wanted}, this, [this](const Result<Done>& reply) {
        if (!reply)
            return toast().refuse(reply.error());
        load();
        toast().tell(tr("The settings are saved."));
    });
}

} // namespace tiffin::ui
