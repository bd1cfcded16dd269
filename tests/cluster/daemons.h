#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

namespace tiffin::test {

/// Runs the event loop until the condition holds. After a minute it throws, and says what it waited for.
void await(const QString& what, const std::function<bool()>& condition);

/// A real server on a loopback port of its own, which it keeps through restarts. It dies with the test.
class Daemon {
public:
    Daemon(const Daemon&) = delete;
    Daemon& operator=(const Daemon&) = delete;
    virtual ~Daemon();

    /// Does not wait for it to answer.
    void launch();
    /// Waits until it answers.
    void start();
    /// Waits until it has ended.
    void stop(int signal = SIGKILL);
    void pause() const { send(SIGSTOP); }
    void resume() const { send(SIGCONT); }

    quint16 port() const { return m_port; }
    QString authority() const { return "127.0.0.1:" + QString::number(m_port); }
    qint64 processId() const { return m_process.processId(); }
    /// All that it has printed.
    QString log() const;

protected:
    Daemon();
    virtual bool answers() const;
    void prepare(QProcess& process) const;

    QTemporaryDir m_folder;
    QString m_program;
    QStringList m_arguments;
    /// PostgreSQL refuses to run as root.
    bool m_unprivileged = false;

private:
    void send(int signal) const;

    quint16 m_port;
    QProcess m_process;
};

class OwnRedis : public Daemon {
public:
    static constexpr const char* password = "open-sesame";

    OwnRedis();
    static bool isInstalled();
    QString url() const { return "redis://:" + QString(password) + u'@' + authority(); }
};

class OwnPostgres : public Daemon {
public:
    /// Each setting is NAME=VALUE.
    explicit OwnPostgres(const QStringList& settings = {});
    ~OwnPostgres() override;
    static bool isInstalled();
    QString url() const { return "postgresql://tiffin@" + authority() + "/postgres"; }
    /// As a power cut would, as far as PostgreSQL's own memory goes.
    void crash() { stop(SIGQUIT); }

private:
    bool answers() const override;
};

/// `tiffin serve`.
class OwnServer : public Daemon {
public:
    OwnServer(const QString& program, const QStringList& arguments);
    QString url() const { return "http://" + authority(); }
};

/// nginx with this `http` block, in which PORT stands for its port.
class OwnProxy : public Daemon {
public:
    explicit OwnProxy(QString site);
    static bool isInstalled();
};

} // namespace tiffin::test
