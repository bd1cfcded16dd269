#include "ui/manage/tracker_dialog.h"

#include "ui/forms/page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {

TrackerDialog::TrackerDialog(Client& client, const Courier& courier, QWidget* parent)
    : FormDialog(tr("Tracker app for %1").arg(courier.name),
                 courier.trackerSetAt ? tr("Replace device id") : tr("Set device id"), parent)
{
    setObjectName("trackerDialog");
    addParagraph(tr("OsmAnd, Traccar Client and OwnTracks can report a courier's position once the workspace "
                    "is shared. The device id is the app's password."));
    if (courier.trackerSetAt)
        addParagraph(tr("This courier has one already. It cannot be shown, and a new one ends it."));
    auto* typed = form().addText("deviceId", tr("Device id"), {},
                                 tr("Leave it blank, and Tiffin makes one that nobody can guess."));
    connect(this, &FormDialog::submitted, this, [this, &client, courier, typed] {
        const auto given = typed->text().trimmed();
        send(client, Actor::administrator(),
             SetTracker{courier.id, given.isEmpty() ? std::nullopt : std::optional(given)},
             [this, courier, given](const TrackerDevice& device) {
                 if (given.isEmpty())
                     showOnce(courier.name, device.deviceId);
             });
    });
    if (!courier.trackerSetAt)
        return;
    auto* remove = addButton(tr("Remove device id"));
    remove->setObjectName("removeTracker");
    setVariant(remove, Variant::Danger);
    connect(remove, &QPushButton::clicked, this,
            [this, &client, id = courier.id] { send(client, Actor::administrator(), RemoveTracker{id}); });
}

void TrackerDialog::showOnce(const QString& courier, const QString& deviceId) const
{
    auto* dialog = new FormDialog(tr("Device id for %1").arg(courier), tr("Done"), parentWidget());
    dialog->setObjectName("deviceIdDialog");
    dialog->cancelButton().hide();
    dialog->addParagraph(tr("Type it into the tracker app now: it is shown only this once. The app's server "
                            "is the workspace's shared address followed by /v1/positions."));
    auto* shown = new QLineEdit(deviceId);
    shown->setObjectName("deviceId");
    shown->setAccessibleName(tr("Device id"));
    shown->setReadOnly(true);
    shown->setFont(fontOf(TextStyle::Display));
    shown->setAlignment(Qt::AlignCenter);
    dialog->form().addWide(shown);
    auto* copy = dialog->addButton(tr("Copy"));
    copy->setIcon(themedIcon(Icon::Copy));
    connect(copy, &QPushButton::clicked, dialog,
            [deviceId] { QGuiApplication::clipboard()->setText(deviceId); });
    connect(dialog, &FormDialog::submitted, dialog, &QDialog::accept);
    QMetaObject::invokeMethod(dialog, &QDialog::open, Qt::QueuedConnection);
}

} // namespace tiffin::ui
