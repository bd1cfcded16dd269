#pragma once

#include "core/location.h"

#include <QJsonObject>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace tiffin::test {

/// A person with a headless Chromium, driven over WebDriver. It can reach nothing but 127.0.0.1.
///
/// Every call runs the event loop, so the server may be on the same thread. One that waits in vain throws
/// with what the page says, which fails the test.
class Browser {
public:
    static constexpr QSize phone{390, 844};
    static constexpr QSize tablet{1180, 820};

    Browser();
    ~Browser();
    static bool isInstalled();

    /// In a fresh profile's state: no storage and the light theme. With no place, its location is blocked.
    void open(const QString& url, QSize screen = phone, std::optional<GeoPoint> place = {});
    void reload();
    /// Tells the page that the signal has come or gone, as a phone does.
    void noticeSignal();

    /// The body of a function, whose result may be a promise.
    QJsonValue run(const QString& script, const QJsonArray& arguments = {});
    void waitFor(const QString& expression);
    QString text();
    /// These wait. Case does not matter.
    void see(const QString& words);
    void seeNo(const QString& words);

    /// The button or label with these words, in the open dialog if there is one, and within a selector's
    /// element.
    void tap(const QString& words, const QString& within = "body");
    /// A file's path, for a file input.
    void type(const QString& selector, const QString& text);

    /// Counts the notes that the page plays from now on, in `notes`.
    void listen();
    /// Throws if the page is wider than the screen or a control is too small for a finger. Where
    /// TIFFIN_TEST_SCREENSHOTS names a folder, it also saves the screen there in both themes.
    void inspect(const QString& name);
    /// The scripts' errors and the breaches of the security policy since the last call.
    QStringList faults();

private:
    void goTo(const QString& url);
    QJsonValue command(const QByteArray& method, const QByteArray& path, const QJsonObject& body = {});
    void devTools(const QString& name, const QJsonObject& parameters);
    void standAt(GeoPoint place);
    void setTheme(const QString& theme);
    QJsonValue awaitTruth(const QString& script, const QJsonArray& arguments, const QString& wanted);
    QByteArray pathOf(const QJsonValue& element) const;

    QTemporaryDir m_home;
    QProcess m_driver;
    quint16 m_port = 0;
    QByteArray m_session;
};

} // namespace tiffin::test
