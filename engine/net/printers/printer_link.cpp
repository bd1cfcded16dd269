#include "net/printers/printer_link.h"

#include "accounts/webhook_target.h"
#include "formats/escpos.h"

#include <QHostInfo>
#include <QNetworkProxy>

namespace tiffin::net {

namespace escpos = formats::escpos;

PrinterLink::PrinterLink(const PrinterPatience& patience, QObject* parent)
    : QObject(parent), m_patience(patience)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &PrinterLink::giveUpWaiting);
    connect(&m_socket, &QTcpSocket::connected, this, [this] { ask(Step::AskingState, escpos::askState); });
    connect(&m_socket, &QTcpSocket::readyRead, this, &PrinterLink::hear);
    const auto unlessTimeout = [this](QAbstractSocket::SocketError error) {
        if (error != QAbstractSocket::SocketTimeoutError)
            lose();
    };
    connect(&m_socket, &QTcpSocket::errorOccurred, this, unlessTimeout, Qt::QueuedConnection);
    connect(&m_socket, &QTcpSocket::bytesWritten, this, [this] {
        if (m_step == Step::Printing && !m_confirms && m_socket.bytesToWrite() == 0)
            finishPrinting(PrintOutcome::Printed);
    });
}

PrinterLink::~PrinterLink()
{
    m_socket.disconnect(this);
}

void PrinterLink::open(const Printer& printer, bool knownToAnswer,
                       std::function<void(std::optional<PrinterFault>)> opened)
{
    m_opened = std::move(opened);
    m_knownToAnswer = knownToAnswer;
    m_port = static_cast<quint16>(printer.port);
    m_deadline.start(m_patience.toConnect);
    // Given an address, QHostInfo would ask for its name, which takes long on a network that is cut off.
    if (const QHostAddress address(printer.host); !address.isNull()) {
        m_addresses = {address};
        return connectToNext();
    }
    QHostInfo::lookupHost(printer.host, this, [this](const QHostInfo& found) {
        m_addresses = found.addresses();
        if (m_step == Step::Connecting)
            connectToNext();
    });
}

void PrinterLink::print(const QByteArray& bytes, std::function<void(PrintOutcome)> ended)
{
    m_ended = std::move(ended);
    if (m_step != Step::Open || m_socket.state() != QAbstractSocket::ConnectedState)
        return finishPrinting(PrintOutcome::Unsent);
    m_step = Step::Printing;
    m_deadline.start(m_patience.toPrint);
    m_socket.write(m_confirms ? bytes + escpos::askWhenDone.toByteArray() : bytes);
}

void PrinterLink::connectToNext()
{
    m_addresses.removeIf(accounts::isForbiddenTarget);
    if (m_addresses.isEmpty())
        return finishOpening(PrinterFault::Unreachable);
    m_socket.connectToHost(m_addresses.takeFirst(), m_port);
}

void PrinterLink::ask(Step step, QByteArrayView question)
{
    m_step = step;
    m_deadline.start(step == Step::AskingState && m_knownToAnswer ? m_patience.toConnect
                                                                  : m_patience.forState);
    m_socket.write(question.toByteArray());
}

void PrinterLink::hear()
{
    for (const char answer : m_socket.readAll()) {
        if (m_step == Step::AskingState && escpos::isState(answer)) {
            m_state += answer;
        } else if (m_step == Step::AskingIfDone && escpos::isDone(answer)) {
            m_confirms = true;
            finishOpening(std::nullopt);
        } else if (m_step == Step::Printing && m_confirms && escpos::isDone(answer)) {
            finishPrinting(PrintOutcome::Printed);
        }
    }
    if (m_step != Step::AskingState || m_state.size() < 2)
        return;
    if (const auto fault = escpos::faultIn(m_state[0], m_state[1]))
        return finishOpening(fault);
    // Tried on nothing first: waiting for a word that never comes would print every job again and again.
    ask(Step::AskingIfDone, escpos::askWhenDone);
}

void PrinterLink::giveUpWaiting()
{
    // The window may have been too busy to read an answer that came in time.
    const auto awaited = m_step;
    if (awaited != Step::Connecting)
        m_socket.waitForReadyRead(0);
    if (m_step != awaited)
        return;
    if (m_step == Step::Connecting || (m_step == Step::AskingState && m_knownToAnswer))
        finishOpening(PrinterFault::Unreachable);
    else if (m_step == Step::Printing)
        finishPrinting(PrintOutcome::Unknown);
    else
        finishOpening(std::nullopt);
}

void PrinterLink::lose()
{
    if (m_step == Step::Connecting)
        connectToNext();
    else if (m_step == Step::Printing)
        finishPrinting(PrintOutcome::Unknown);
    else if (m_step == Step::AskingState || m_step == Step::AskingIfDone)
        finishOpening(PrinterFault::Unreachable);
}

void PrinterLink::finishOpening(std::optional<PrinterFault> fault)
{
    m_deadline.stop();
    m_step = fault ? Step::Over : Step::Open;
    if (fault)
        m_socket.abort();
    QTimer::singleShot(0, this, [opened = std::move(m_opened), fault] { opened(fault); });
}

void PrinterLink::finishPrinting(PrintOutcome outcome)
{
    m_deadline.stop();
    m_step = Step::Over;
    m_socket.abort();
    QTimer::singleShot(0, this, [ended = std::move(m_ended), outcome] { ended(outcome); });
}

} // namespace tiffin::net
