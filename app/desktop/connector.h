#pragma once

#include "app/desktop/console_session.h"
#include "client/pairing.h"
#include "core/time.h"

#include <QPointer>

namespace tiffin::net {
class RemoteClient;
}

namespace tiffin::ui {
class FormDialog;
class SignInDialog;
} // namespace tiffin::ui

namespace tiffin::app {

/// The way from addresses or pairing links to a console on that engine. It asks only for what is missing.
class Connector : public QObject {
    Q_OBJECT

public:
    using Presenter = std::function<void(std::unique_ptr<ConsoleSession>)>;

    /// Its dialogs stand over `window`. A null clock is the system's.
    Connector(QWidget& window, const Clock* clock, Presenter present);
    ~Connector() override;

    /// With no link, it asks for one. With no city, it shows the account's own.
    void start(const QString& link = {}, CityId city = {});

private:
    ui::SignInDialog* ask(const QString& link, const QString& problem = {});
    void signIn(ui::SignInDialog& dialog, const Credentials& credentials);
    void enter(std::vector<Pairing> servers);
    void admit();
    void giveUp();

    QWidget& m_window;
    SystemClock m_systemClock;
    const Clock& m_clock;
    Presenter m_present;
    CityId m_city;
    std::unique_ptr<net::RemoteClient> m_client;
    QPointer<ui::FormDialog> m_waiting;
    /// Why the key could not be kept, for the console to say.
    QString m_unsaved;
};

} // namespace tiffin::app
