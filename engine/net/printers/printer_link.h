#pragma once

#include "protocol/printing.h"

#include <QTcpSocket>
#include <QTimer>

namespace tiffin::net {

struct PrinterPatience {
    Millis toConnect = 4s;
    /// A printer that has not told its state by then is taken to be one that never does.
    Millis forState = 700ms;
    /// Well within a claim's lifetime.
    Millis toPrint = 20s;
    Millis betweenTries = 2s;
};

/// One connection to a printer, for one job. Callbacks come from the event loop, and none once it is
/// destroyed.
class PrinterLink : public QObject {
public:
    PrinterLink(const PrinterPatience& patience, QObject* parent);
    ~PrinterLink() override;

    /// Connects and asks the printer's state. With no fault, `print` may follow. The silence of a printer
    /// that is known to answer is a fault.
    void open(const Printer& printer, bool knownToAnswer,
              std::function<void(std::optional<PrinterFault>)> opened);
    bool hasAnswered() const { return !m_state.isEmpty(); }
    void print(const QByteArray& bytes, std::function<void(PrintOutcome)> ended);

private:
    enum class Step : std::uint8_t { Connecting, AskingState, AskingIfDone, Open, Printing, Over };

    void connectToNext();
    void ask(Step step, QByteArrayView question);
    void hear();
    void giveUpWaiting();
    void lose();
    void finishOpening(std::optional<PrinterFault> fault);
    void finishPrinting(PrintOutcome outcome);

    PrinterPatience m_patience;
    QTcpSocket m_socket;
    QTimer m_deadline;
    Step m_step = Step::Connecting;
    QList<QHostAddress> m_addresses;
    quint16 m_port = 0;
    bool m_knownToAnswer = false;
    QByteArray m_state;
    /// Whether it says when it has worked through a job.
    bool m_confirms = false;
    std::function<void(std::optional<PrinterFault>)> m_opened;
    std::function<void(PrintOutcome)> m_ended;
};

} // namespace tiffin::net
