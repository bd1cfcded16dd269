#pragma once

#include "protocol/printer.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace tiffin::test {

/// What came out between two cuts.
struct Paper {
    struct Image {
        int bytesPerRow = 0;
        QByteArray dots;
    };

    /// Each row of text. An image is the row "[image]".
    QStringList rows;
    std::vector<Image> images;

    /// The rows with their spaces simplified, each followed by a bar.
    QString text() const;
};

/// Reads ESC/POS as a printer does, and notes each command that it was not meant to get.
class EscPosReader {
public:
    /// Returns the questions that were put: the n of DLE EOT n, and 'r' for GS r.
    QByteArray read(const QByteArray& bytes);
    void dropUnfinished();

    std::vector<Paper> papers;
    QStringList complaints;

private:
    /// How many bytes the first command takes. Zero if it has not all come.
    qsizetype readOne(QByteArray& questions);
    qsizetype readImage();

    QByteArray m_unread;
    QByteArray m_row;
    Paper m_paper;
    int m_codePage = 0;
};

/// A receipt printer on a loopback port, which takes one connection at a time.
class LoopbackPrinter : public EscPosReader {
public:
    /// Cheap printers answer nothing, or only the questions about their state.
    enum class Manner : std::uint8_t { Confirms, TellsState, Mute };

    explicit LoopbackPrinter(Manner manner = Manner::Confirms);
    ~LoopbackPrinter();

    quint16 port() const { return m_port; }
    void switchOff();
    void switchOn();
    /// Waits until it has cut so many, and gives the last of those.
    const Paper& paper(std::size_t count) const;

    void behave(Manner manner) { m_manner = manner; }

    std::optional<PrinterFault> fault;
    /// It prints the next job, and loses the connection before it can say so.
    bool dropsNextJob = false;
    int connections = 0;

private:
    void accept();
    void serve(QTcpSocket& socket);

    Manner m_manner;
    QTcpServer m_server;
    /// Keeps the port while it is off, so that nothing else can be given it.
    QTcpSocket m_placeholder;
    QTcpSocket* m_open = nullptr;
    quint16 m_port = 0;
};

} // namespace tiffin::test
